import { Box, Flex, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Avatar } from '@/components/ui/avatar';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Name } from '@/components/ui/member-text';
import { ownProfileQuery } from '@/lib/queries';
import { rich } from '@/lib/rich';
import type { Candidate, PublicProfile } from '@/lib/wire';
import { MatchComments, matchCommentsQuery } from './match-comments';

function Portrait({ of }: { of: PublicProfile | undefined }) {
  return (
    <Box mx="-3" p="1" bg="bg.panel" borderRadius="full">
      <Avatar
        size="min(7rem, 32vw)"
        name={of?.display_name}
        url={of?.media.find((item) => item.primary)?.thumbnail_url}
      />
    </Box>
  );
}

export function MatchDialog({ match, onClose }: { match: Candidate; onClose: () => void }) {
  const navigate = useNavigate();
  const own = useQuery(ownProfileQuery).data;
  // The card may be older than their comment, so it only stands in until the chat has answered.
  const chat = useQuery({ ...matchCommentsQuery(match.match_id ?? 0), enabled: !!match.match_id });
  const content = match.like_note?.comment;
  const comments =
    chat.data ??
    (content ? [{ from_user_id: match.id, content, caution: match.like_caution }] : []);
  const [isMissing, setMissing] = useState(false);
  useEffect(() => {
    // Loaded late, so that the first card does not wait for it. The match is just as good without.
    import('@/lib/confetti').then(({ throwConfetti }) => throwConfetti(), console.warn);
  }, []);

  return (
    <Dialog title={t("It's a Match!")} textAlign="center" maxW="24rem" onClose={onClose}>
      <Flex justify="center">
        <Portrait of={own} />
        <Portrait of={match} />
      </Flex>
      <Box color="fg.muted" overflowWrap="anywhere">
        {rich('You and {name} liked each other.', { name: <Name of={match} /> })}
      </Box>
      <MatchComments comments={comments} partnerId={match.id} />
      {isMissing && (
        <Banner>
          {t('Missing match id from server; cannot open chat.')}{' '}
          {t('You can find the chat under Matches.')}
        </Banner>
      )}
      <Stack gap="2">
        <Button
          onClick={() =>
            match.match_id ? void navigate(`/chat/${match.match_id}`) : setMissing(true)
          }
        >
          {comments.length > 0 ? t('Open Chat') : t('Send First Message')}
        </Button>
        <Button variant="ghost" onClick={onClose}>
          {t('Keep Browsing')}
        </Button>
      </Stack>
    </Dialog>
  );
}
