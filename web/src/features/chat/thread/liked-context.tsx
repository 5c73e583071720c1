import { Box } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import type { LikedPart } from '@shared/schemas/profile-views';
import { LikedPartQuote } from '@/components/likes/liked-part';
import { apiQuery } from '@/lib/queries';

/** Above a message that began as a like's comment: what it was about. */
export function LikedContext({
  part,
  ownerId,
  isOwn,
}: {
  part: LikedPart;
  ownerId: number;
  isOwn: boolean;
}) {
  const owner = useQuery(apiQuery('GET /v1/profiles/public/:id', { params: { id: ownerId } })).data;
  return (
    <Box maxW="min(88%, 22rem)" my="1" px="2" py="2" borderWidth="1px" borderRadius="md">
      <LikedPartQuote part={part} owner={owner} who={isOwn ? 'you' : 'they'} />
    </Box>
  );
}
