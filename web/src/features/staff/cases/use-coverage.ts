import { COPY_SIGNALS } from '@shared/moderation';
import type { LinkedAccount } from '@shared/schemas/moderation-views';
import { nameOf } from '@/lib/format';
import type { CaseDetail } from '@/lib/wire';
import { useSelection } from '../bulk/use-selection';

export const linkedName = ({ display_name, status }: LinkedAccount) =>
  display_name ?? (status === 'deleted' ? 'A deleted account' : 'No profile');

export const mayBeCovered = ({ status }: LinkedAccount) =>
  status === 'active' || status === 'timeout';

/**
 * Whom a case's sanction falls on. Whoever had the photo or the words first may be the victim, and is
 * never selected for the moderator. Nor is anyone else, unless the case is about copying.
 */
export function useCoverage({ user_id, member, remains, flags }: CaseDetail) {
  const { linked = [], had_it_first = false } = member ?? remains ?? {};
  const hadItFirst = had_it_first && linked.length > 0;
  const ordered = linked.toSorted((a, b) => Number(b.first) - Number(a.first));
  const eligible = ordered.filter(mayBeCovered);
  const copies = eligible.filter(({ first }) => !first).map((each) => each.user_id);
  const isAboutCopies = flags.some(({ signal }) => COPY_SIGNALS.some((each) => each === signal));
  const selection = useSelection(
    [user_id, ...eligible.map((each) => each.user_id)],
    [...(hadItFirst ? [] : [user_id]), ...(isAboutCopies ? copies : [])],
  );
  const isOwnCovered = selection.has(user_id) || linked.length === 0;
  return {
    has: selection.has,
    toggle: selection.toggle,
    /** Those who had it first lead. */
    linked: ordered,
    hadItFirst,
    copies,
    own: { id: user_id, name: nameOf(member ?? undefined) },
    isOwnCovered,
    others: eligible
      .filter((each) => selection.has(each.user_id))
      .map((each) => ({ id: each.user_id, name: linkedName(each) })),
    setOthers: (ids: number[]) => selection.set([...(isOwnCovered ? [user_id] : []), ...ids]),
  };
}
export type Coverage = ReturnType<typeof useCoverage>;
