import { community } from '@shared/community';
import { OperatorEmail } from '@/components/operator-email';

/** The parts for a `rich` message that names the operator. */
export const OPERATOR = {
  operator: <bdi translate="no">{community.operator.legalName}</bdi>,
  address: <bdi translate="no">{community.operator.address}</bdi>,
  email: <OperatorEmail />,
};
