import { useQuery } from '@tanstack/react-query';
import { apiQuery } from '@/lib/queries';

/** Who is in a chat. It outlasts the match in the cache, so show it only beside an open chat. */
export function usePartner(matchId: number, { enabled = true } = {}) {
  const meta = useQuery({
    ...apiQuery('GET /v1/messages/:matchId/meta', { params: { matchId } }),
    enabled,
  });
  return {
    partner: meta.data?.other,
    isVerified: meta.data?.partner_verified,
    error: meta.data ? null : meta.error,
    retry: meta.refetch,
  };
}
