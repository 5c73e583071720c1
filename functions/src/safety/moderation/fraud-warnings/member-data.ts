import { deleting, type MemberData } from '../../../platform/data-declaration';
import { fraudWarningsFor, loadFraudWarnings } from './warning-store';

/** A warning is its receiver's. Like the ban, it outlasts the account that it is about. */
export const fraudWarningData: MemberData = {
  collections: ['fraudWarnings', 'fraudWarningTasks'],
  export: async ({ id }, now) => ({ fraud_warnings: await loadFraudWarnings(id, now) }),
  erase: { withAccount: { atOnce: deleting(({ id }) => [fraudWarningsFor(id)]) } },
};
