// Keeps the queue of cards filled from the server's lists.
import { t } from '@shared/i18n/translate';
import { messageOf } from '@/lib/api-error';
import type { Candidate } from '@/lib/wire';
import { fetchList, type Mode, MODES } from './feed-lists';
import { type FeedState, type FeedStore, setAvailable } from './feed-state';
import { takeFirstPage } from './head-start';

const REFILL_BELOW = 3;

const idsOf = (people: Candidate[]) => people.map(({ id }) => id);

async function checkOtherLists(store: FeedStore) {
  const { mode: current, order } = store.getState();
  await Promise.all(
    MODES.filter((mode) => mode !== current).map(async (mode) => {
      const { total } = await fetchList(mode, order, 0, 1);
      setAvailable(store, mode, total > store.getState().stillListed[mode]);
    }),
  );
}

/** The list loses those decided on, so the next unseen people are always near its start. */
async function fetchUnseen({ getState }: FeedStore) {
  const { mode } = getState();
  for (let offset = 0; ;) {
    const { items, total } =
      (await takeFirstPage()) ?? (await fetchList(mode, getState().order, offset));
    const unseen = items.filter(({ id }) => !getState().seenIds.has(id));
    offset += items.length;
    const isLast = items.length === 0 || offset >= total;
    if (unseen.length > 0 || isLast) return { unseen, isLast };
  }
}

/** Those who were skipped follow the new people. */
function enqueue(store: FeedStore, unseen: Candidate[]) {
  store.setState(({ queue, skipped, seenIds }) => ({
    queue: [...queue, ...unseen, ...skipped],
    skipped: [],
    seenIds: new Set([...seenIds, ...idsOf(unseen)]),
  }));
  const { mode, queue } = store.getState();
  if (queue.length > 0) setAvailable(store, mode, true);
}

export async function refill(store: FeedStore, { checksOtherLists = false } = {}): Promise<void> {
  const { listVersion, pendingDecisions } = store.getState();
  const isSameList = () => store.getState().listVersion === listVersion;
  store.setState({ status: 'loading' });
  try {
    // A decision that landed between two pages would shift the list under them.
    await Promise.all(pendingDecisions);
    const queued = fetchUnseen(store).then(({ unseen, isLast }) => {
      if (isSameList()) enqueue(store, unseen);
      return isLast;
    });
    const [isLast] = await Promise.all([queued, checksOtherLists && checkOtherLists(store)]);
    if (!isSameList()) return;
    store.setState({ status: isLast ? 'done' : 'more' });
    await keepFilled(store);
  } catch (error) {
    if (isSameList())
      store.setState({ status: 'failed', error: messageOf(error, t('Failed to load candidates')) });
  }
}

/** After any change to the queue: fetch more, or move on to a list that has someone. */
export async function keepFilled(store: FeedStore): Promise<void> {
  const { status, skipped } = store.getState();
  if (status === 'done' && skipped.length > 0) enqueue(store, []);
  const { mode, queue, pendingDecisions } = store.getState();
  if (status === 'more' && queue.length < REFILL_BELOW) return refill(store);
  if (queue.length > 0) return setAvailable(store, mode, true);
  if (status !== 'done' || pendingDecisions.length > 0) return;
  setAvailable(store, mode, false);
  const next = MODES.find((other) => store.getState().available[other]);
  if (next) await openList(store, next, { hasSwitched: true });
}

export function openList(
  store: FeedStore,
  mode: Mode,
  { queue = [], hasSwitched = false }: Partial<Pick<FeedState, 'queue' | 'hasSwitched'>> = {},
): Promise<void> {
  store.setState(({ listVersion, stillListed }) => ({
    mode,
    listVersion: listVersion + 1,
    hasSwitched,
    error: null,
    queue,
    skipped: [],
    seenIds: new Set(idsOf(queue)),
    stillListed: { ...stillListed, [mode]: 0 },
    holdsNextLonger: hasSwitched,
  }));
  return refill(store, { checksOtherLists: true });
}
