// Keeps each profile's ranking signals near its member's tally. Every review counts afresh, so one
// that is lost, or comes twice, leaves no lasting error.
import { FieldPath } from 'firebase-admin/firestore';
import pMap from 'p-map';
import { hiddenReason, isAway, type Profile } from '../../members/profiles/profile';
import { amendProfile, profiles } from '../../members/profiles/profile-store';
import { collection } from '../../platform/firebase';
import { logError } from '../../platform/log';
import { readInPages } from '../../platform/read-in-pages';
import { epochDay } from '../../shared/activity';
import { type RankingSignals, revisedQueue, revisedSignals } from '../ranking/ranking-signals';
import type { PairChange } from './pairs';
import type { ListEdit } from './relations/list-edit';
import { loadRelations, type Relations } from './relations/relation-list';
import { countWaiting, loadTally, tallyChange } from './relations/tallies';

const MEMBERS_PER_PAGE = 100;
const BUDGET_MS = 24_000;

/** Without the likes that cannot be answered, because their senders are in nobody's feed. */
export const answerable = (waiting: number, { hidden_likes }: Profile) =>
  Math.max(0, waiting - hidden_likes);

/** Writes the profile, and so the pool's log, only when `revise` gives new signals. */
async function storeSignals(
  known: Profile,
  revise: (profile: Profile) => RankingSignals | undefined,
  now: Date,
): Promise<void> {
  if (!revise(known)) return;
  await amendProfile(known.id, now, (profile) => {
    const outlook = revise(profile);
    return outlook && { ...profile, outlook };
  });
}

async function reviewTally(known: Profile, now: Date): Promise<void> {
  const tally = await loadTally(known.id);
  const revise = (profile: Profile) =>
    revisedSignals(profile.outlook, { ...tally, waiting: answerable(tally.waiting, profile) });
  await storeSignals(known, revise, now);
}

async function reviewQueue(known: Profile, now: Date, list?: Relations): Promise<void> {
  const waiting = countWaiting(list ?? (await loadRelations(known.id))[0]);
  const revise = (profile: Profile) => revisedQueue(profile.outlook, answerable(waiting, profile));
  await storeSignals(known, revise, now);
}

/**
 * What of a member's signals cannot wait for the nightly review. A newcomer's rates move with each
 * decision, and anyone's queue of likes must count at once, or all are sent to the same few people.
 */
export function reviewDue(change: PairChange, { id, outlook: signals }: Profile) {
  if (!change.before.members.includes(id)) return undefined;
  const { decided, judged, liked, waiting } = tallyChange(change, id);
  // Their own change of mind is left out, since it could flip their rates back and forth at each call.
  const movesRates = signals.settled
    ? decided !== 0 && !signals.practised
    : decided !== 0 || judged !== 0 || liked !== 0;
  if (movesRates) return 'tally';
  return waiting > 0 || (waiting < 0 && signals.waiting > 0) ? 'queue' : undefined;
}

/** It comes after the commit, so that it holds no decision up. `lists` are as they were committed. */
export async function reviewAfterDecisions(
  changes: PairChange[],
  members: (Profile | undefined)[],
  now: Date,
  lists?: ListEdit,
): Promise<void> {
  async function review(member: Profile) {
    const due = changes.map((change) => reviewDue(change, member));
    const list = lists?.has(member.id) ? lists.of(member.id) : undefined;
    if (due.includes('tally')) await reviewTally(member, now);
    else if (due.includes('queue')) await reviewQueue(member, now, list);
  }
  await Promise.all(members.filter((member) => member !== undefined).map(review)).catch(
    (error: unknown) => logError('ranking signals were not reviewed', error),
  );
}

/** Only a member's own feed finds out how many of their likers are hidden. */
export async function noteHiddenLikes(
  known: Profile,
  hidden_likes: number,
  now: Date,
): Promise<void> {
  if (known.hidden_likes === hidden_likes) return;
  const profile = await amendProfile(known.id, now, (before) => ({ ...before, hidden_likes }));
  if (profile) await reviewQueue(profile, now);
}

/** `after` is the last profile reviewed, and null once the day's round is over. */
const progressRef = collection<{ day: number; after: string | null }>('meta').doc('signalsReview');

/** Reviews everyone who can be shown, once a day. What the time does not allow is left for the next run. */
export async function reviewSignalsNightly(now: Date): Promise<void> {
  const deadline = performance.now() + BUDGET_MS;
  const [day, progress] = [epochDay(now), (await progressRef.get()).data()];
  if (progress?.day === day && progress.after === null) return;

  const all = profiles.orderBy(FieldPath.documentId());
  const left = progress?.after ? all.startAfter(progress.after) : all;
  for await (const page of readInPages(left, MEMBERS_PER_PAGE)) {
    const shown = page
      .map((found) => found.data())
      .filter((profile) => !hiddenReason(profile) && !isAway(profile, now));
    await pMap(shown, (profile) => reviewTally(profile, now), { concurrency: 8 });
    if (performance.now() > deadline)
      return void (await progressRef.set({ day, after: page.at(-1)!.id }));
  }
  await progressRef.set({ day, after: null });
}
