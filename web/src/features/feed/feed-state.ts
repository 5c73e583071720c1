import type { StoreApi } from 'zustand';
import type { FeedOrder } from '@shared/options';
import { recordOf } from '@shared/records';
import type { Candidate } from '@/lib/wire';
import { type Mode, MODES } from './feed-lists';

export interface FeedState {
  mode: Mode;
  order: FeedOrder;
  /** Rises each time that a list is opened, so that a late reply for an earlier one is ignored. */
  listVersion: number;
  /** The feed opened this list by itself, because the one before ran out. */
  hasSwitched: boolean;
  /** `done` once the list has nobody beyond the queue. */
  status: 'loading' | 'more' | 'done' | 'failed';
  error: string | null;
  /** Which tabs have someone to show. */
  available: Record<Mode, boolean>;

  /** In the server's order. The first is on screen. */
  queue: Candidate[];
  /** Put off without a decision. They come round after the next page, or at the end of the list. */
  skipped: Candidate[];
  /** Everyone queued since the list was opened, so that nobody is shown twice. */
  seenIds: ReadonlySet<number>;
  /** How many of those each of the server's lists still holds: people only looked at, or passed on again. */
  stillListed: Record<Mode, number>;

  /** Numbers the decisions, whose replies may come in any order. */
  decisionCount: number;
  /** The decisions that the server has not answered yet. */
  pendingDecisions: Promise<void>[];
  /** The candidate whose like has just made a match. */
  match: Candidate | null;
  /** The last decision, while it can be taken back. */
  undoable: { candidate: Candidate; mode: Mode } | null;

  /** The first card has only just come on screen, so a decision now was meant for the card before. */
  isHeld: boolean;
  holdTimer?: number;
  /** The next card is the first of a list that the feed opened by itself. */
  holdsNextLonger: boolean;
}

export type FeedStore = StoreApi<FeedState>;

export const initialFeedState = (order: FeedOrder): FeedState => ({
  mode: 'ideal',
  order,
  listVersion: 0,
  hasSwitched: false,
  status: 'loading',
  error: null,
  available: recordOf(MODES, () => false),
  queue: [],
  skipped: [],
  seenIds: new Set(),
  stillListed: recordOf(MODES, () => 0),
  decisionCount: 0,
  pendingDecisions: [],
  match: null,
  undoable: null,
  isHeld: false,
  holdsNextLonger: false,
});

export function setAvailable(store: FeedStore, mode: Mode, hasSomeone: boolean): void {
  store.setState(({ available }) => ({ available: { ...available, [mode]: hasSomeone } }));
}

export function countStillListed(store: FeedStore, mode: Mode): void {
  store.setState(({ stillListed }) => ({
    stillListed: { ...stillListed, [mode]: stillListed[mode] + 1 },
  }));
}
