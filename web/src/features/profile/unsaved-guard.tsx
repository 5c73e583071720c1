import { useEffect, useEffectEvent, useState } from 'react';
import { type Location, useBlocker } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import type { Autosave } from './autosave';
import { useUnsaved } from './use-unsaved';

/** Saves on the way out, and asks before a link, Back or a closed tab throws away what could not be saved. */
export function UnsavedGuard({ autosave }: { autosave: Autosave }) {
  const isDirty = useUnsaved(autosave).unsaved.length > 0;
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isDirty && currentLocation.pathname !== nextLocation.pathname,
  );
  const goal = blocker.state === 'blocked' ? blocker.location : undefined;
  const [refusedGoal, setRefusedGoal] = useState<Location>();
  const onSaved = useEffectEvent((isSaved: boolean) =>
    isSaved ? blocker.proceed?.() : setRefusedGoal(goal),
  );
  useEffect(() => {
    if (goal) void autosave.saveNow().then((isSaved) => onSaved(isSaved));
  }, [goal, autosave]);

  useEffect(() => {
    if (!isDirty) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isDirty]);

  if (blocker.state !== 'blocked' || refusedGoal !== goal) return null;
  return (
    <Dialog title={t('Leave without saving?')} onClose={blocker.reset}>
      <p>{t('Some of your changes could not be saved.')}</p>
      <DialogActions>
        <Button onClick={blocker.reset}>{t('Keep editing')}</Button>
        <Button variant="ghost" onClick={blocker.proceed}>
          {t('Discard changes')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
