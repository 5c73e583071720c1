import { Box, chakra, Flex } from '@chakra-ui/react';
import { msg, t } from '@shared/i18n/translate';
import type { LikedPart } from '@shared/schemas/profile-views';
import { MediaImage } from '@/components/media/media-image';
import { MemberText, Name } from '@/components/ui/member-text';
import { rich } from '@/lib/rich';
import type { PublicProfile } from '@/lib/wire';

type Owner = Pick<PublicProfile, 'media' | 'prompts'>;

/** Either may be gone from the profile by now. */
export const findPart = ({ media_id, prompt_id }: LikedPart, owner: Owner | undefined) => ({
  item: owner?.media.find(({ id }) => id === media_id),
  prompt: owner?.prompts.find(({ id }) => id === prompt_id),
});

export function partKind({ media_id, prompt_id }: LikedPart) {
  if (prompt_id) return 'answer';
  return media_id ? 'photo' : 'profile';
}

const SENTENCES = {
  you: {
    answer: msg('You liked their answer'),
    photo: msg('You liked their photo'),
    profile: msg('You liked their profile'),
  },
  they: {
    answer: msg('They liked your answer'),
    photo: msg('They liked your photo'),
    profile: msg('They liked your profile'),
  },
  named: {
    answer: msg('{name} liked your answer'),
    photo: msg('{name} liked your photo'),
    profile: msg('{name} liked your profile'),
  },
};

interface Props {
  part: LikedPart;
  /** The profile that it is a part of. */
  owner: Owner | undefined;
  who: 'you' | 'they' | Pick<PublicProfile, 'display_name'>;
}

/** 'Ben liked your answer', with a reminder of it. */
export function LikedPartQuote({ part, owner, who }: Props) {
  const { item, prompt } = findPart(part, owner);
  const kind = partKind(part);
  return (
    <Flex align="center" gap="3" px="1" fontSize="sm">
      {item && (
        <Box position="relative" flexShrink={0} boxSize="48px" overflow="hidden" borderRadius="sm">
          <MediaImage item={item} thumbnail alt="" />
        </Box>
      )}
      <Box minW={0}>
        <chakra.p fontWeight="semibold" overflowWrap="anywhere">
          {typeof who === 'string'
            ? t(SENTENCES[who][kind])
            : rich(SENTENCES.named[kind], { name: <Name of={who} /> })}
        </chakra.p>
        {prompt && (
          <MemberText color="fg.muted" lineHeight="1.35" lineClamp={2}>
            {t('“{words}”', { words: prompt.answer })}
          </MemberText>
        )}
      </Box>
    </Flex>
  );
}
