import { notFound } from '../../platform/errors';
import type { ClosingLineId } from '../../shared/closing-lines';
import { t } from '../../shared/i18n/translate';
import { changePairs } from './change-pairs';
import type { Pair } from './pairs';

/** The pair with its match, if it has one, ended for good. */
export function separated(pair: Pair): Pair {
  return pair.matched ? { ...pair, liked_by: [], matched: false, unmatched: true } : pair;
}

export function unmatch(
  viewerId: number,
  targetId: number,
  now: Date,
  line?: ClosingLineId,
): Promise<void> {
  const end = (pair: Pair) => {
    if (pair.match_id === null) throw notFound(t('You are not matched with this person.'));
    return separated(pair);
  };
  const closingLine = line && { to: targetId, line };
  return changePairs(viewerId, [targetId], end, now, { closingLine });
}
