import { Box, chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Heart } from 'lucide-react';
import { useState } from 'react';
import { msg, t, term } from '@shared/i18n/translate';
import { TEXT_LENGTH } from '@shared/limits';
import type { LikedPart } from '@shared/schemas/profile-views';
import { MediaImage } from '@/components/media/media-image';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { LengthHint } from '@/components/ui/length-hint';
import { MemberText, Name } from '@/components/ui/member-text';
import { messageOf } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { useMe } from '@/lib/session/session';
import { useIsMounted } from '@/lib/use-is-mounted';
import type { Candidate } from '@/lib/wire';
import { HiddenLikeBanner } from './hidden-like-banner';
import { findPart, partKind } from './liked-part';
import { matchCommentsQuery } from './match-comments';
import { type LikeOutcome, sendDecision } from './send-decision';

const TITLES = {
  answer: msg('Like {name}’s answer'),
  photo: msg('Like {name}’s photo'),
  profile: msg('Like {name}’s profile'),
};

interface Props {
  person: Candidate;
  part: LikedPart;
  onLiked: (outcome: LikeOutcome) => void;
  onClose: () => void;
}

/** Unlike a plain like, it waits for the server, so that a failure loses no words. */
export function LikeDialog({ person, part, onLiked, onClose }: Props) {
  const [comment, setComment] = useState('');
  const { item, prompt } = findPart(part, person);
  const isOpen = useIsMounted();
  const { awaiting_review } = useMe();
  const like = useMutation({
    mutationFn: () => sendDecision({ person, like: true, note: { ...part, comment } }, isOpen),
    async onSuccess(outcome) {
      // So that the match's dialog opens with this comment, and offers no first message.
      if (outcome.match_id) await queryClient.prefetchQuery(matchCommentsQuery(outcome.match_id));
      if (isOpen()) onClose();
      onLiked(outcome);
    },
  });
  const title = rich(TITLES[partKind(part)], { name: <Name of={person} /> });
  // A comment that is on its way is safe: if it fails later, the shell shows it.
  const isUnsaved = comment.trim() !== '' && (like.isIdle || like.isError);
  return (
    <Dialog title={title} isUnsaved={isUnsaved} onClose={onClose}>
      {item && (
        <Box
          position="relative"
          aspectRatio="1"
          width="min(11rem, 22dvh)"
          overflow="hidden"
          borderRadius="md"
        >
          <MediaImage item={item} alt="" />
        </Box>
      )}
      {prompt && (
        <Box p="4" bg="bg" borderRadius="md">
          <chakra.p fontSize="sm" fontWeight="semibold" color="fg.muted">
            {term(prompt.text)}
          </chakra.p>
          <MemberText textStyle="card" fontWeight="normal" mt="1">
            {prompt.answer}
          </MemberText>
        </Box>
      )}
      <Stack
        as="form"
        gap="3"
        onSubmit={(event) => {
          event.preventDefault();
          if (!like.isPending && !awaiting_review) like.mutate();
        }}
      >
        <Field
          label={t('Add a comment (optional)')}
          hint={<LengthHint text={comment} max={TEXT_LENGTH.likeComment} />}
        >
          {(control) => (
            <Textarea
              {...control}
              rows={3}
              dir="auto"
              placeholder={t('If you match, this will be the first message in your chat.')}
              value={comment}
              onChange={(event) => setComment(event.target.value)}
            />
          )}
        </Field>
        {awaiting_review && (
          <Banner tone="warning" fontSize="sm">
            {t('You can send likes once a moderator has looked at your profile.')}
          </Banner>
        )}
        {/* Liking back makes a match at once, whatever hides the profile. */}
        {!awaiting_review && !person.liked_me && <HiddenLikeBanner />}
        {like.error && <Banner>{messageOf(like.error, t('Failed to like'))}</Banner>}
        <DialogActions mt="0">
          <Button variant="ghost" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button type="submit" aria-disabled={like.isPending || awaiting_review}>
            <Heart fill="currentColor" /> {like.isPending ? t('Sending…') : t('Send like')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
