import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Location, NavigationType, useBlocker, useLocation } from 'react-router-dom';
import { useStore } from 'zustand';
import { t } from '@shared/i18n/translate';
import { backHandler } from '@/lib/closed-by-back';
import { confirmLeaving, heldWorks, type Question, unsavedWork } from '@/lib/unsaved-registry';
import { Button } from './ui/button';
import { Dialog, DialogActions } from './ui/dialog';

/** Most saves are done by then, and need no dialog. */
const QUIET_WAIT_MS = 500;

/** A dialog can go within one path too: with a step of the wizard, or a case in the query. */
const lostBetween = (from: Location, to: Location) =>
  heldWorks().filter(({ heldBy }) =>
    heldBy === 'screen' ? from.pathname !== to.pathname : heldBy !== 'tab',
  );

/** How far the saves of a question's works have come. */
function useSaving(question: Question) {
  const [progress, setProgress] = useState<{ of: Question; status: 'slow' | 'failed' }>();
  useEffect(() => {
    const { works, savesFirst, answer } = question;
    const timer = setTimeout(() => setProgress({ of: question, status: 'slow' }), QUIET_WAIT_MS);
    const saves = works.map(async ({ save }) => savesFirst && save?.().catch(() => false));
    void Promise.all(saves).then((results) => {
      clearTimeout(timer);
      if (results.every(Boolean)) answer(true);
      else setProgress({ of: question, status: 'failed' });
    });
    return () => clearTimeout(timer);
  }, [question]);
  return progress?.of === question ? progress.status : undefined;
}

function LeaveQuestion({ question }: { question: Question }) {
  const { works, savesFirst, answer } = question;
  const saving = useSaving(question);
  const isSettled = useStore(unsavedWork, (now) => !works.some((work) => now.works.includes(work)));
  useEffect(() => {
    if (isSettled) answer(true);
  }, [isSettled, answer]);
  if (!saving) return null;

  const stay = () => answer(false);
  function explain() {
    if (saving === 'slow')
      return t('This is taking longer than usual. If you leave now, your changes may be lost.');
    return savesFirst && works.some(({ save }) => save)
      ? t('Some of your changes could not be saved.')
      : t('What you have added here will be lost.');
  }
  return (
    <Dialog
      title={saving === 'slow' ? t('Saving your changes…') : t('Leave without saving?')}
      onClose={stay}
      // Left to the browser, a second Escape in a row would close the dialog beneath too.
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        stay();
      }}
    >
      <p>{explain()}</p>
      <DialogActions>
        <Button onClick={stay}>{t('Keep editing')}</Button>
        <Button variant="ghost" onClick={() => answer(true)}>
          {saving === 'slow' ? t('Leave anyway') : t('Discard changes')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Asks before unsaved work is lost. A page has one of these, since the router allows one blocker. */
export function LeaveGuard() {
  const here = useLocation();
  const closeInstead = useRef<() => void>(undefined);
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    closeInstead.current = historyAction === NavigationType.Pop ? backHandler() : undefined;
    const isLeaving =
      !closeInstead.current && lostBetween(currentLocation, nextLocation).length > 0;
    unsavedWork.setState({ isLeaving });
    return isLeaving || !!closeInstead.current;
  });
  const goal = blocker.state === 'blocked' ? blocker.location : undefined;
  const ask = useEffectEvent((to: Location) => {
    if (!closeInstead.current) return confirmLeaving(lostBetween(here, to));
    closeInstead.current();
    return Promise.resolve(false);
  });
  const follow = useEffectEvent((to: Location, mayLeave: boolean) => {
    if (to !== goal) return;
    unsavedWork.setState({ isLeaving: false });
    (mayLeave ? blocker.proceed : blocker.reset)?.();
  });
  useEffect(() => {
    if (goal) void ask(goal).then((mayLeave) => follow(goal, mayLeave));
  }, [goal]);

  const question = useStore(unsavedWork, (state) => state.question);
  return question && <LeaveQuestion question={question} />;
}
