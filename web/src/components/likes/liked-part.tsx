import { Box, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LikedPart } from '@shared/schemas/profile-views';
import { MediaImage } from '@/components/media/media-image';
import { MemberText } from '@/components/ui/member-text';
import type { PublicProfile } from '@/lib/wire';

type Owner = Pick<PublicProfile, 'media' | 'prompts'>;

/** Either may be gone from the profile by now. */
export const findPart = ({ media_id, prompt_id }: LikedPart, owner: Owner | undefined) => ({
  item: owner?.media.find(({ id }) => id === media_id),
  prompt: owner?.prompts.find(({ id }) => id === prompt_id),
});

export function partName({ media_id, prompt_id }: LikedPart): string {
  if (prompt_id) return 'answer';
  return media_id ? 'photo' : 'profile';
}

interface Props {
  part: LikedPart;
  /** The profile that it is a part of. */
  owner: Owner | undefined;
  who: ReactNode;
  whose: 'your' | 'their';
}

/** 'Ben liked your answer', with a reminder of it. */
export function LikedPartQuote({ part, owner, who, whose }: Props) {
  const { item, prompt } = findPart(part, owner);
  return (
    <Flex align="center" gap="3" px="1" fontSize="sm">
      {item && (
        <Box position="relative" flexShrink={0} boxSize="48px" overflow="hidden" borderRadius="sm">
          <MediaImage item={item} thumbnail alt="" />
        </Box>
      )}
      <Box minW={0}>
        <chakra.p fontWeight="semibold" overflowWrap="anywhere">
          {who} liked {whose} {partName(part)}
        </chakra.p>
        {prompt && (
          <MemberText color="fg.muted" lineHeight="1.35" lineClamp={2}>
            “{prompt.answer}”
          </MemberText>
        )}
      </Box>
    </Flex>
  );
}
