import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isUnderWay, type Upload, useUploads } from '@/components/media/upload-queue';

const SAVED_MS = 2000;

/** Why a saved page is still open. */
export type Hold = 'uploading' | 'upload-failed';

/** Goes home after a save, once the uploads are through, unless one fails or `stay` is called. */
export function useLeaveAfterSave() {
  const navigate = useNavigate();
  const { uploads } = useUploads();
  // With the uploads as they stood then: a failure from before the save is no news.
  const [wish, setWish] = useState<{ known: Upload['state'][]; isSaved: boolean }>();

  function findHold(): Hold | undefined {
    if (!wish?.isSaved) return undefined;
    if (uploads.some((upload) => !isUnderWay(upload) && !wish.known.includes(upload.state)))
      return 'upload-failed';
    return uploads.some(isUnderWay) ? 'uploading' : undefined;
  }
  const hold = findHold();

  const isLeaving = wish?.isSaved && hold === undefined;
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(() => void navigate('/', { replace: true }), SAVED_MS);
    return () => clearTimeout(timer);
  }, [isLeaving, navigate]);

  return {
    hold,
    leave: (saving: Promise<boolean>) => {
      const asked = { known: uploads.map(({ state }) => state), isSaved: false };
      setWish(asked);
      void saving.then((isSaved) =>
        setWish((now) => (now === asked ? { ...asked, isSaved } : now)),
      );
    },
    stay: () => setWish(undefined),
  };
}
