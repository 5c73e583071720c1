import type { UserRow } from '@shared/api/admin';
import { Badge } from '@/components/ui/surfaces';

const STANDINGS = {
  active: { label: 'Active', tone: 'neutral' },
  waitlist: { label: 'On the waitlist', tone: 'neutral' },
  review: { label: 'Waiting', tone: 'warning' },
  held: { label: 'Held', tone: 'warning' },
  timeout: { label: 'In a timeout', tone: 'warning' },
  banned: { label: 'Banned', tone: 'danger' },
  deleted: { label: 'Deleted', tone: 'neutral' },
} as const;

export function StandingBadge({ standing }: { standing: UserRow['standing'] | 'deleted' }) {
  const { label, tone } = STANDINGS[standing];
  return <Badge tone={tone}>{label}</Badge>;
}
