import type { ComplaintRow } from '@shared/api/complaints';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime, formatSpan } from '@/lib/format';
import { useNow } from '../use-now';

type Props = { of: Pick<ComplaintRow, 'due_at' | 'closed_at'> };

/** Nothing for a kind without a deadline, or once it has been met. */
export function Deadline({ of: { due_at, closed_at } }: Props) {
  const now = useNow();
  if (!due_at) return null;
  const leftMs = Date.parse(due_at) - (closed_at ? Date.parse(closed_at) : now);
  if (closed_at && leftMs >= 0) return null;
  const span = formatSpan(Math.abs(leftMs));
  const late = closed_at ? `Closed ${span} late` : `Overdue by ${span}`;
  return (
    <Badge tone={leftMs < 0 ? 'danger' : 'warning'} title={formatDateTime(due_at)}>
      {leftMs < 0 ? late : `Due in ${span}`}
    </Badge>
  );
}
