import type { Timestamp } from 'firebase/firestore';
import { useEffect } from 'react';
import { PRESENCE_MS } from '@shared/moderation';
import type { CaseQueueDocument } from '@shared/moderation-documents';
import { api } from '@/lib/api';

export type CaseRow = CaseQueueDocument<Timestamp>;

/** The addresses of the others who have this case open. */
export const colleaguesIn = (row: CaseRow | undefined, ownId: number, now: number) =>
  row?.viewers.flatMap(({ id, email, until }) =>
    id !== ownId && until.toMillis() > now ? email : [],
  ) ?? [];

/** Tells colleagues that this case is open here. A failure costs only that. */
export function usePresence(id: number): void {
  useEffect(() => {
    let told: Promise<unknown> = Promise.resolve();
    const tell = (open: boolean) => {
      told = told
        .then(() => api('PUT /v1/admin/cases/:id/presence', { params: { id }, body: { open } }))
        .catch(() => undefined);
    };
    tell(true);
    const timer = setInterval(() => tell(true), PRESENCE_MS / 2);
    return () => {
      clearInterval(timer);
      tell(false);
    };
  }, [id]);
}
