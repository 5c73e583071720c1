// All that would be lost with the page. It imports no React, because the session's code uses it too.
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface Work {
  /** What holds it: the page as loaded, the current screen, or an open dialog. */
  heldBy: 'tab' | 'screen' | { dialog: string };
  /** Says whether the work is now saved. */
  save?: () => Promise<boolean>;
}

export interface Question {
  works: Work[];
  /** Works that can save themselves try that before the member is asked. */
  savesFirst: boolean;
  answer: (mayLeave: boolean) => void;
}

interface UnsavedWork {
  works: Work[];
  question?: Question;
  /** A navigation has been stopped. Its question comes a few renders later. */
  isLeaving?: boolean;
}

export const unsavedWork = createStore<UnsavedWork>(() => ({ works: [] }));

export const heldWorks = () => unsavedWork.getState().works;

let isAbandoned = false;

function askBeforeUnload(event: Event): void {
  if (!isAbandoned) event.preventDefault();
}

function setWorks(works: Work[]): void {
  unsavedWork.setState({ works });
  // Only while it is needed, because some browsers keep no page with this listener for Back.
  if (works.length > 0) addEventListener('beforeunload', askBeforeUnload);
  else removeEventListener('beforeunload', askBeforeUnload);
}

export function registerUnsavedWork(work: Work): void {
  if (!heldWorks().includes(work)) setWorks([...heldWorks(), work]);
}

export function releaseWork(...works: Work[]): void {
  setWorks(heldWorks().filter((work) => !works.includes(work)));
}

/** For work in a store, which outlives every screen, so only a reload or a closed tab loses it. */
export function registerUnsavedWorkWhile<State>(
  store: StoreApi<State>,
  isUnsaved: (state: State) => boolean,
): void {
  const work: Work = { heldBy: 'tab' };
  store.subscribe((state) => (isUnsaved(state) ? registerUnsavedWork(work) : releaseWork(work)));
}

/** Before a page load that the member must not be able to refuse, as when the session has ended. */
export function abandonAllWork(): void {
  isAbandoned = true;
}

/** Saves what it can and asks about the rest, through `LeaveGuard`. True means that the member may go. */
export function confirmLeaving(works = heldWorks(), { savesFirst = true } = {}): Promise<boolean> {
  unsavedWork.getState().question?.answer(false);
  if (works.length === 0) return Promise.resolve(true);
  return new Promise((resolve) => {
    const question: Question = {
      works,
      savesFirst,
      answer(mayLeave) {
        if (unsavedWork.getState().question !== question) return;
        unsavedWork.setState({ question: undefined });
        if (mayLeave) releaseWork(...works);
        resolve(mayLeave);
      },
    };
    unsavedWork.setState({ question });
  });
}
