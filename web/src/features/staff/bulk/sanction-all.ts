import type { SanctionResult } from '@shared/api/sanctions';
import { MEMBERS_PER_DECISION, type SanctionKind } from '@shared/moderation';
import { api } from '@/lib/api';
import { plural } from '../ui/plural';
import { termsOf, type Wording } from '../ui/sanction-fields';

export interface Subject {
  id: number;
  name: string;
}

/** What became of a decision on several members. */
export interface Outcome {
  summary: string;
  /** Those whom it did not reach. */
  left: (Subject & { why: string })[];
}

const VERBS: Record<SanctionKind, string> = { warning: 'Warn', timeout: 'Time out', ban: 'Ban' };
const DONE: Record<SanctionKind, string> = {
  warning: 'Warned',
  timeout: 'Timed out',
  ban: 'Banned',
};

export const orderLabel = (kind: SanctionKind, count: number) =>
  `${VERBS[kind]} ${plural(count, 'account')}`;

function summaryOf(kind: SanctionKind, results: SanctionResult[], besides: number): string {
  const count = (wanted: SanctionResult['outcome']) =>
    results.filter(({ outcome }) => outcome === wanted).length;
  const [given, already] = [count('sanctioned') + besides, count('already')];
  const repeats = already > 0 ? ` ${plural(already, 'account')} already had this ${kind}.` : '';
  return `${DONE[kind]} ${plural(given, 'account')}.${repeats}`;
}

/**
 * In as many requests as it takes, for as long as each gets something done. `besides` counts those
 * whom the same decision reaches by another call.
 */
export async function sanctionAll(
  subjects: Subject[],
  kind: SanctionKind,
  wording: Wording,
  besides = 0,
): Promise<Outcome> {
  const finished = new Map<number, SanctionResult>();
  let due = subjects.map(({ id }) => id);
  while (due.length > 0) {
    const { results } = await api('POST /v1/admin/sanctions', {
      body: { user_ids: due.slice(0, MEMBERS_PER_DECISION), kind, ...termsOf(kind, wording) },
    });
    const done = results.filter(({ outcome }) => outcome !== 'unfinished');
    if (done.length === 0) break;
    for (const result of done) finished.set(result.user_id, result);
    due = due.filter((id) => !finished.has(id));
  }
  const left = subjects.flatMap((subject) => {
    const result = finished.get(subject.id);
    const why = result ? result.detail : 'Something went wrong. Try again.';
    return why ? [{ ...subject, why }] : [];
  });
  return { summary: summaryOf(kind, [...finished.values()], besides), left };
}
