import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { t } from '@shared/i18n/translate';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { useLiveConversation } from '@/lib/live/use-live-conversation';
import { parseId } from '@/lib/parse-id';
import { fetchPublicProfile } from '@/lib/public-profile';
import { useMe } from '@/lib/session/session';

/** From the route: a member id, a match id, or neither for one's own profile. */
interface Subject {
  id?: string;
  matchId?: string;
}

function requireId(text: string, message: string): number {
  const id = parseId(text);
  if (id === undefined) throw new ApiError(400, message);
  return id;
}

async function memberIdOf({ id, matchId }: Subject, ownId: number): Promise<number> {
  if (matchId === undefined)
    return id === undefined ? ownId : requireId(id, t('Invalid profile id'));
  const params = { matchId: requireId(matchId, t('Invalid match id')) };
  return (await api('GET /v1/messages/:matchId/meta', { params })).partner_id;
}

export function usePreview(subject: Subject) {
  const { id: ownId, impersonated } = useMe();
  const query = useQuery({
    queryKey: ['GET /v1/profiles/public/:id', subject, ownId],
    queryFn: async () => fetchPublicProfile(await memberIdOf(subject, ownId)),
    // The own preview sits in a second tab while its owner edits in the first.
    staleTime: 0,
    // Someone who has gone since the last look must not show while the server is asked.
    gcTime: 0,
  });

  // The rules give an impersonator no listener.
  const watched = impersonated ? undefined : parseId(subject.matchId);
  const hasEnded = useLiveConversation(watched).status === 'ended';
  const { refetch } = query;
  useEffect(() => {
    if (hasEnded) void refetch();
  }, [hasEnded, refetch]);

  const isGone = query.error instanceof ApiError && !query.error.isTemporary;
  return {
    profile: isGone ? undefined : query.data,
    isLoading: query.isPending,
    isOwn: query.data?.id === ownId,
    error: query.error && messageOf(query.error, t('Failed to load profile')),
    retry: isGone ? undefined : refetch,
  };
}
