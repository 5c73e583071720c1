import { type FirestoreError, onSnapshot } from 'firebase/firestore';
import { useEffect, useState } from 'react';
import { liveDocument } from './firestore';

interface LiveDocument<T> {
  status: 'loading' | 'live' | 'failed';
  /** Undefined also when there is no such document. */
  data?: T;
  isFromCache?: boolean;
  error?: FirestoreError;
}

/** Listens to one document while the component is mounted. With no path, nothing listens. */
export function useLiveDocument<T>(path: string | undefined): LiveDocument<T> {
  const [latest, setLatest] = useState<LiveDocument<T> & { path: string }>();
  useEffect(() => {
    if (path === undefined) return;
    const stop = onSnapshot(
      liveDocument<T>(path),
      { includeMetadataChanges: true },
      (snapshot) =>
        setLatest({
          path,
          status: 'live',
          data: snapshot.data(),
          isFromCache: snapshot.metadata.fromCache,
        }),
      (error) => setLatest({ path, status: 'failed', error }),
    );
    return () => {
      stop();
      setLatest(undefined);
    };
  }, [path]);
  return latest && latest.path === path ? latest : { status: 'loading' };
}
