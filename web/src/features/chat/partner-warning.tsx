import { useQuery } from '@tanstack/react-query';
import { FraudWarning } from '@/components/moderation/fraud-warning';
import { standingQuery } from '@/components/moderation/use-standing';

/** The shell loads the warnings of those who have any, and shows each until it is read. Then it stays here. */
export function PartnerWarning({ partnerId }: { partnerId: number }) {
  const { data } = useQuery({ ...standingQuery, enabled: false });
  const warning = data?.fraud_warnings.find(({ user_id }) => user_id === partnerId);
  return (
    warning?.acknowledged_at && <FraudWarning warning={warning} role="note" borderRadius="0" />
  );
}
