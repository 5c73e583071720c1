import { useQuery } from '@tanstack/react-query';
import { onSnapshot } from 'firebase/firestore';
import { useEffect } from 'react';
import type { CallName } from '@shared/api/contract';
import { liveDocument } from '@/lib/live/firestore';
import { apiQuery, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';

export const standingQuery = apiQuery('GET /v1/mod/status');

/** Reloads a call whenever staff change something about the member. */
export function useReloadWithStanding(name: CallName) {
  const { id } = useMe();
  useEffect(() => {
    const reload = () => void refetch(name);
    return onSnapshot(liveDocument(`standings/${id}`), reload, reload);
  }, [id, name]);
}

/** The member's sanctions and appeals. */
export function useStanding() {
  useReloadWithStanding('GET /v1/mod/status');
  return useQuery(standingQuery);
}
