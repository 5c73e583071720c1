import { createContext, useContext, useLayoutEffect, useMemo, useRef } from 'react';
import { registerUnsavedWork, releaseWork, type Work } from './unsaved-registry';

/** The id of the nearest dialog around a component. */
export const EnclosingDialog = createContext<string | undefined>(undefined);

/**
 * While `isUnsaved`, a link, Back, a reload or a closed tab asks first, and so does closing the dialog
 * around the caller. With `save`, leaving tries that before it asks. A component that itself renders
 * the dialog is not inside it, and sets the dialog's `isUnsaved` instead.
 *
 * Returns a function to call when the work has been sent, before navigating away from it.
 */
export function useUnsavedWork(isUnsaved: boolean, { save }: Pick<Work, 'save'> = {}): () => void {
  const dialog = useContext(EnclosingDialog);
  const latestSave = useRef(save);
  useLayoutEffect(() => {
    latestSave.current = save;
  });
  const canSave = save !== undefined;
  const work = useMemo<Work>(
    () => ({
      heldBy: dialog ? { dialog } : 'screen',
      save: canSave ? async () => (await latestSave.current?.()) ?? false : undefined,
    }),
    [dialog, canSave],
  );
  // A layout effect, so that the work is gone before a redirect that replaces its screen starts.
  useLayoutEffect(() => {
    if (!isUnsaved) return;
    registerUnsavedWork(work);
    return () => releaseWork(work);
  }, [isUnsaved, work]);
  return () => releaseWork(work);
}
