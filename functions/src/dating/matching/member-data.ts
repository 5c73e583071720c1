import { loadProfile } from '../../members/profiles/profile-store';
import { deleting, type MemberData } from '../../platform/data-declaration';
import { readAsStream } from '../../platform/read-in-pages';
import { dateOfDay } from '../../shared/activity';
import { pick } from '../../shared/records';
import { signalsOf } from '../ranking/ranking-signals';
import { listBlocks } from './blocks';
import { watchRef } from './feed/watches';
import { forgetCounts, forgetMember, purgePairs } from './forget-member';
import {
  blankPair,
  likedAt,
  noteBy,
  otherIn,
  type Pair,
  pairRef,
  pairsOf,
  sideOf,
  withDecision,
} from './pairs';
import { relationListRef } from './relations/relation-list';
import { loadTally } from './relations/tallies';
import { answerable } from './review-signals';
import { withdrawnCommentsBy } from './withdrawn-comments';

/** In the order of the pairs' ids, stored or not, since that depends on what the other has done. */
async function* withOwnPasses(id: number): AsyncGenerator<Pair> {
  const passes = (await relationListRef(id).get()).data()?.passes ?? [];
  const left = passes.map((otherId) => ({ otherId, name: pairRef(id, otherId).id }));
  left.sort((a, b) => (a.name < b.name ? 1 : -1));
  const passed = (pair: Pair) => withDecision(pair, id, 'pass');
  for await (const pair of readAsStream(pairsOf(id))) {
    const name = pairRef(...pair.members).id;
    while (left.length > 0 && left.at(-1)!.name < name)
      yield passed(blankPair(id, left.pop()!.otherId));
    yield left.at(-1)?.name === name && left.pop() ? passed(pair) : pair;
  }
  for (const { otherId } of left.reverse()) yield passed(blankPair(id, otherId));
}

/** Only the member's own side: who passed on them or blocked them is the other person's data. */
async function* decisionsOf(id: number) {
  const blockedIds = new Set((await listBlocks(id)).map((row) => row.id));
  for await (const pair of withOwnPasses(id)) {
    const user_id = otherIn(pair, id);
    const { decision } = sideOf(pair, id);
    const blocked = blockedIds.delete(user_id);
    const like_note = noteBy(pair, id);
    const liked_at = decision === 'like' && likedAt(pair, id);
    const like = { ...(like_note && { like_note }), ...(liked_at && { liked_at }) };
    if (decision || blocked) yield { user_id, decision, blocked, ...like };
  }
  // Blocks of a deleted account, which now hold for its owner's next one.
  for (const user_id of blockedIds) yield { user_id, decision: null, blocked: true };
}

async function* withdrawnCommentsOf(id: number) {
  for await (const { to_user_id, comment } of readAsStream(withdrawnCommentsBy(id)))
    yield { user_id: to_user_id, comment };
}

/** Rounded down, since watching an exact count would tell when a certain person had passed. */
const roughly = (count: number) => count - (count % 10);

async function rankingOf(id: number) {
  const [stored, profile, watch] = await Promise.all([
    loadTally(id),
    loadProfile(id),
    watchRef(id).get(),
  ]);
  const passes = roughly(Math.max(0, stored.judged - stored.liked));
  const waiting = answerable(stored.waiting, profile);
  const tally = { ...stored, judged: stored.liked + passes, waiting };
  return {
    decisions_made: tally.decided,
    likes_given: tally.likes,
    passes_received_at_least: passes,
    likes_received: tally.liked,
    likes_waiting: tally.waiting,
    bands: pick(signalsOf(tally), ['likes', 'liked', 'waiting']),
    last_visit: dateOfDay(profile.active_day),
    visit_before: dateOfDay(profile.previous_active_day),
    admitted_from_waitlist: dateOfDay(profile.admitted_day),
    wants_mail_when_someone_fits: watch.exists,
  };
}

/**
 * A withdrawn comment outlasts either member, until its own time is up. The funnel's counts are not
 * exported, since after an undo they would tell a block from a deletion.
 */
export const matchingData: MemberData = {
  collections: ['pairs', 'relations', 'feedWatches', 'withdrawnComments'],
  export: async ({ id }) => ({
    decisions: decisionsOf(id),
    withdrawn_comments: withdrawnCommentsOf(id),
    ranking: await rankingOf(id),
  }),
  erase: {
    withProfile: { atOnce: deleting(({ id }) => [watchRef(id)]), afterwards: forgetMember },
    withAccount: { afterwards: forgetCounts },
    atLast: purgePairs,
  },
};
