// A like or a pass shows at once, and is taken back if it fails.
import { t } from '@shared/i18n/translate';
import { type LikeOutcome, sendDecision } from '@/components/likes/send-decision';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import type { Candidate } from '@/lib/wire';
import { keepFilled, openList } from './feed-queue';
import { countStillListed, type FeedStore, setAvailable } from './feed-state';

interface Decision {
  candidate: Candidate;
  like: boolean;
  /** Given when the server has the decision already. */
  outcome?: LikeOutcome;
}

export async function decide(
  store: FeedStore,
  { candidate, like, outcome }: Decision,
  isMounted: () => boolean,
): Promise<void> {
  const { getState: get, setState: set } = store;
  const { mode, isHeld, queue, listVersion, decisionCount } = get();
  if ((isHeld && !outcome) || queue[0]?.id !== candidate.id) return;
  set({ queue: queue.slice(1), decisionCount: decisionCount + 1, error: null, undoable: null });
  const isSameList = () => get().listVersion === listVersion;
  const isLatest = () => get().decisionCount === decisionCount + 1;

  function onSaved({ matched, match_id }: LikeOutcome) {
    if (matched) set({ match: { ...candidate, matched, match_id } });
    else if (mode !== 'passed' && isLatest()) set({ undoable: { candidate, mode } });
    if (like) return;
    if (mode === 'passed') countStillListed(store, 'passed');
    else setAvailable(store, 'passed', true);
  }

  function onFailed(error: unknown) {
    // Someone who has left, or blocked the viewer, would stand in the way for ever.
    const isGone = error instanceof ApiError && error.status === 404;
    if (isSameList() && !isGone) set({ queue: [candidate, ...get().queue] });
    const failure = like ? t('Failed to like') : t('Failed to pass');
    set({ error: isGone ? t('That profile is no longer available.') : messageOf(error, failure) });
  }

  const isOnScreen = () => isMounted() && isSameList();
  const request = Promise.resolve(
    outcome ?? sendDecision({ person: candidate, like }, isOnScreen),
  ).then(onSaved, onFailed);
  set({ pendingDecisions: [...get().pendingDecisions, request] });
  void keepFilled(store);
  await request;
  set({ pendingDecisions: get().pendingDecisions.filter((other) => other !== request) });
  await keepFilled(store);
}

export async function undo(store: FeedStore): Promise<void> {
  const { getState: get, setState: set } = store;
  const { undoable, decisionCount } = get();
  if (!undoable) return;
  set({ undoable: null, error: null });
  try {
    const params = { id: undoable.candidate.id };
    // The card is read again, because the filters that it was judged by may have changed.
    const [current] = await Promise.all([
      api('GET /v1/profiles/public/:id', { params }),
      api('POST /v1/matches/:id/undo', { params }),
    ]);
    await openList(store, undoable.mode, { queue: [current] });
  } catch (error) {
    set({ error: messageOf(error, t('Failed to undo')) });
    const isLatest = get().decisionCount === decisionCount;
    if (error instanceof ApiError && error.isTemporary && isLatest) set({ undoable });
  }
}
