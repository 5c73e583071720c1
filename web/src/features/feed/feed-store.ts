import { createStore } from 'zustand';
import type { FeedOrder } from '@shared/options';
import { recordOf } from '@shared/records';
import type { LikeOutcome } from '@/components/likes/send-decision';
import type { Candidate } from '@/lib/wire';
import { decide, undo } from './feed-decisions';
import { type Mode, MODES } from './feed-lists';
import { keepFilled, openList, refill } from './feed-queue';
import { countStillListed, initialFeedState } from './feed-state';
import { holdNewCards } from './hold-new-cards';

/** The store for one visit to the feed, with all that the screen can do to it. */
export function createFeed(order: FeedOrder, isMounted: () => boolean) {
  const store = createStore(() => initialFeedState(order));
  const { getState: get, setState: set } = store;
  holdNewCards(store);

  function drop() {
    set(({ queue }) => ({ queue: queue.slice(1) }));
    void keepFilled(store);
  }

  return {
    store,
    open: (mode: Mode) => void openList(store, mode),
    /** Does nothing unless this is the person on screen, and they have been for a moment. */
    decide: (candidate: Candidate, like: boolean) =>
      void decide(store, { candidate, like }, isMounted),
    /** For a like that was sent with a comment. */
    noteLiked: (candidate: Candidate, outcome: LikeOutcome) =>
      void decide(store, { candidate, like: true, outcome }, isMounted),
    undo: () => void undo(store),
    /** Moves on from someone who has left the server's list, as after a block. */
    drop,
    /** For someone who has been decided on outside the feed. */
    remove: (personId: number) => {
      const isOther = ({ id }: Candidate) => id !== personId;
      set(({ queue, skipped, seenIds }) => ({
        queue: queue.filter(isOther),
        skipped: skipped.filter(isOther),
        seenIds: new Set(seenIds).add(personId),
      }));
      void keepFilled(store);
    },
    /** Puts the person off until later, and tells the server nothing. */
    skip: () => {
      set(({ queue, skipped }) => ({ skipped: [...skipped, ...queue.slice(0, 1)] }));
      drop();
    },
    /** For someone who stays in the server's list, and need not come round again. */
    dismiss: () => {
      countStillListed(store, get().mode);
      drop();
    },
    retry: () => {
      set({ error: null });
      void refill(store, { checksOtherLists: true });
    },
    /** Starts again from the ideal list, as after a change of filters. */
    reload: (order = get().order) => {
      set({ order, stillListed: recordOf(MODES, () => 0) });
      void openList(store, 'ideal');
    },
    dismissMatch: () => set({ match: null }),
  };
}

export type Feed = ReturnType<typeof createFeed>;
