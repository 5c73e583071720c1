import { useQuery } from '@tanstack/react-query';
import { onSnapshot } from 'firebase/firestore';
import { useEffect } from 'react';
import { liveDocument } from '@/lib/live/firestore';
import { apiQuery, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';

export const standingQuery = apiQuery('GET /v1/mod/status');

/** The member's sanctions and appeals, reloaded whenever staff change them. */
export function useStanding() {
  const { id } = useMe();
  useEffect(() => {
    const reload = () => void refetch('GET /v1/mod/status');
    return onSnapshot(liveDocument(`standings/${id}`), reload, reload);
  }, [id]);
  return useQuery(standingQuery);
}
