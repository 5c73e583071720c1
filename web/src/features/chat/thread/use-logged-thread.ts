import { useInfiniteQuery } from '@tanstack/react-query';
import { ONCE_PER_OPENING } from '../logged-read';
import { fetchPage } from './load-messages';
import type { Thread } from './use-thread';

/** A chat's messages as they were on opening it, through /v1 alone. */
export function useLoggedThread(matchId: number) {
  const pages = useInfiniteQuery({
    ...ONCE_PER_OPENING,
    queryKey: ['GET /v1/messages/:matchId', matchId],
    queryFn: ({ pageParam }) => fetchPage(matchId, pageParam),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ([first]) => (first && first.seq > 1 ? first.id : undefined),
  });
  const afterLastTry = pages.isFetchNextPageError ? 'error' : 'idle';
  const messages = pages.data?.pages.toReversed().flat() ?? [];
  const thread: Thread = {
    messages,
    known: messages,
    isLoading: pages.isPending,
    hasOlder: pages.hasNextPage,
    olderStatus: pages.isFetchingNextPage ? 'pending' : afterLastTry,
    loadOlder: () => void pages.fetchNextPage({ cancelRefetch: false }),
  };
  return { thread, error: pages.data ? null : pages.error, retry: pages.refetch };
}
