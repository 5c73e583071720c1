import { Box, chakra } from '@chakra-ui/react';
import { Fragment } from 'react';
import { t, term } from '@shared/i18n/translate';
import { MemberText } from '@/components/ui/member-text';
import { CardMedia } from './card-media';
import type { CardProfile } from './card-profile';
import { LikePartButton, type OnLikePart } from './like-part-button';

/** Longer than this, an answer is set smaller, so that it still fits a phone's screen. */
const SHORT_ANSWER = 110;

function CardPrompt({
  prompt,
  onLike,
}: {
  prompt: CardProfile['prompts'][number];
  onLike?: OnLikePart;
}) {
  const { id, answer } = prompt;
  const text = term(prompt.text);
  return (
    <Box position="relative" px="5" pt="7" pb={onLike ? '16' : '7'} bg="bg" borderRadius="lg">
      <chakra.h3 mb="2" fontSize="sm" fontWeight="semibold" color="fg.muted">
        {text}
      </chakra.h3>
      <MemberText
        fontFamily="heading"
        fontSize={answer.length > SHORT_ANSWER ? '1.25rem' : '1.5rem'}
        lineHeight="1.3"
        letterSpacing="-0.01em"
      >
        {answer}
      </MemberText>
      {onLike && (
        <LikePartButton
          label={t('Like the answer to “{prompt}”', { prompt: text })}
          onClick={() => onLike({ prompt_id: id, media_id: null })}
        />
      )}
    </Box>
  );
}

/** What follows the first photo: a prompt, a photo, and so on until both run out. */
export function CardStory({ profile, onLike }: { profile: CardProfile; onLike?: OnLikePart }) {
  const { prompts, media } = profile;
  return Array.from({ length: Math.max(prompts.length, media.length - 1) }, (_, turn) => (
    <Fragment key={turn}>
      {prompts[turn] && <CardPrompt prompt={prompts[turn]} onLike={onLike} />}
      {media[turn + 1] && <CardMedia media={media} index={turn + 1} onLike={onLike} />}
    </Fragment>
  ));
}
