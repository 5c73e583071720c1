import { onSnapshot } from 'firebase/firestore';
import { useEffect } from 'react';
import type { InboxDocument } from '@shared/documents';
import { useInbox } from '../inbox';
import { useMe } from '../session/session';
import { liveDocument } from './firestore';

/** Keeps `useInbox` live. After a failure, setting its status to `loading` tries again. */
export function useInboxWatch(): void {
  const { id, banned } = useMe();
  const hasFailed = useInbox(({ status }) => status === 'failed');
  useEffect(() => {
    if (banned) return useInbox.setState({ status: 'loading' }, true);
    if (hasFailed) return;
    return onSnapshot(
      liveDocument<InboxDocument>(`inboxes/${id}`),
      (snapshot) => useInbox.setState({ ...snapshot.data(), status: 'live' }, true),
      () => useInbox.setState({ status: 'failed' }),
    );
  }, [id, banned, hasFailed]);
}
