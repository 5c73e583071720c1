import type { Transaction } from 'firebase-admin/firestore';
import type { Profile } from '../../members/profiles/profile';
import type { MetAt } from '../../shared/documents';
import { pick } from '../../shared/records';
import { countInFunnel } from '../../staff/funnel/funnel';
import { openMatch } from '../chat/match-lifecycle';
import { openerFrom } from './like-notes';
import { isClosed, noteBy, type Pair, withDecision, withNameOf } from './pairs';
import { readPairs } from './relations/read-pairs';
import { savePairs } from './relations/save-pairs';

/**
 * Matches couples who have said yes to each other in person, unless they are matched already or
 * one has shut the other out. Reads, and returns the function that writes and says how many it made.
 */
export async function prepareMatchesAtEvent(
  transaction: Transaction,
  couples: [Profile, Profile][],
  metAt: MetAt,
  now: Date,
): Promise<() => number> {
  const { pairs, lists } = await readPairs(
    transaction,
    couples.map(([a, b]) => [a.id, b.id]),
  );
  const changes = couples.flatMap((couple, index) => {
    const before = pairs[index]!;
    if (before.matched || isClosed(before)) return [];
    const mutual = before.members.reduce((pair, id) => withDecision(pair, id, 'like'), before);
    const after: Pair = {
      ...couple.reduce(withNameOf, mutual),
      matched: true,
      before_event: pick(before, ['liked_by', 'passed_by']),
    };
    return { before, after };
  });

  return () => {
    const opened = changes.map(({ before, after }) => {
      const openers = before.members.flatMap((id) => openerFrom(id, noteBy(before, id)));
      const match_id = openMatch(transaction, before.members, openers, now, metAt);
      return { before, after: { ...after, match_id } };
    });
    savePairs(lists, opened, now);
    if (changes.length > 0) countInFunnel(transaction, { matches: changes.length }, now);
    return changes.length;
  };
}
