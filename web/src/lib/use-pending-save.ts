import { useRef, useState } from 'react';
import { unsavedWork } from './unsaved-registry';
import { useUnsavedWork } from './unsaved-work';

/**
 * For a control that saves by itself. Hand the returned function each request: leaving then waits for
 * the latest, and says so if it fails. Otherwise showing a failure is the control's own job.
 */
export function usePendingSave(): (request: Promise<unknown>) => void {
  const [pending, setPending] = useState<Promise<boolean>>();
  const awaited = useRef(pending);
  useUnsavedWork(pending !== undefined, {
    save: async () => (awaited.current = pending) ?? true,
  });
  return (request) => {
    const saving = request.then(
      () => true,
      () => false,
    );
    setPending(saving);
    void saving.then((isSaved) => {
      const isAwaited = awaited.current === saving || unsavedWork.getState().isLeaving;
      if (isSaved || !isAwaited) setPending((latest) => (latest === saving ? undefined : latest));
    });
  };
}
