import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '@/lib/api';
import { useMe } from '@/lib/session/session';
import { ONCE_PER_OPENING } from '../logged-read';
import { CONVERSATIONS_PAGE as limit } from './use-conversations';

/** The list as /v1 gives it, a page at a time until there are `shown` rows. */
export function useListedConversations(shown: number) {
  const list = useInfiniteQuery({
    queryKey: ['GET /v1/messages', 'pages'],
    queryFn: ({ pageParam: before }) => api('GET /v1/messages', { query: { limit, before } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.length === limit ? page.at(-1)?.match_id : undefined),
    refetchOnWindowFocus: false,
    gcTime: 0,
    ...(useMe().impersonated && ONCE_PER_OPENING),
  });
  const { data, hasNextPage, isError, fetchNextPage } = list;
  const pages = data?.pages.length ?? 0;
  const needsPage = hasNextPage && !isError && pages * limit < shown;
  useEffect(() => {
    if (needsPage) void fetchNextPage({ cancelRefetch: false });
  }, [needsPage, pages, fetchNextPage]);
  return { list, listed: data?.pages.flat(), isComplete: !needsPage };
}
