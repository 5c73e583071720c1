import type { ReviewItem } from '@shared/api/review';
import { api } from '@/lib/api';
import { nameOf } from '@/lib/format';
import type { Outcome, Subject } from '../bulk/sanction-all';
import { plural } from '../ui/plural';

export const subjectOf = (item: ReviewItem): Subject => ({ id: item.user_id, name: nameOf(item) });

const CHANGED = 'Something new came in after this page loaded. Look at them again.';

export async function markFine(items: ReviewItem[]): Promise<Outcome> {
  const { results } = await api('POST /v1/admin/review', {
    body: { user_ids: items.map(({ user_id }) => user_id), seen: items.map(({ seen }) => seen) },
  });
  const left = items.flatMap((item) => {
    const result = results.find(({ user_id }) => user_id === item.user_id);
    if (result?.outcome === 'reviewed' || result?.outcome === 'already') return [];
    const why = result?.outcome === 'changed' ? CHANGED : (result?.detail ?? 'Try again.');
    return [{ ...subjectOf(item), why }];
  });
  return { summary: `Marked ${plural(items.length - left.length, 'account')} as fine.`, left };
}
