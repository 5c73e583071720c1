import { conflict } from '../../platform/errors';
import { withUse } from '../../platform/quota';
import { t } from '../../shared/i18n/translate';
import { RATES } from '../../shared/limits';
import { changeList } from './relations/list-edit';
import { bitsIn, isFull, type RelationList } from './relations/relation-list';

/** Counts against the limit on decisions. Throws 429 when there is no room for them all. */
export function withDecisionsSpent(list: RelationList, amount: number, now: Date): RelationList {
  const { expires_at, ...quota } = withUse(list.quota, RATES.decisions, now, { amount });
  return { ...list, quota };
}

/** For undoing many at once, which counts as one, however many there turn out to be. */
export const spendDecision = (memberId: number, now: Date) =>
  changeList(memberId, (list) => withDecisionsSpent(list, 1, now));

export const hasRoomFor = (list: RelationList, otherId: number) =>
  !isFull(list) || bitsIn(list, otherId) !== 0;

export function requireRoomFor(list: RelationList, otherId: number): void {
  if (hasRoomFor(list, otherId)) return;
  throw conflict(
    'too_many_decisions',
    t('Your account cannot hold any more likes and passes. Undo some to make room.'),
  );
}
