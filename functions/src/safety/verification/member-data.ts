import { deleting, type MemberData } from '../../platform/data-declaration';
import { loadVerification, queueRef, verificationRef } from './verification-store';

export const verificationData: MemberData = {
  collections: ['verifications', 'verificationQueue'],
  export: async ({ id }, now) => ({ verification: await loadVerification(id, now) }),
  erase: { withProfile: { atOnce: deleting(({ id }) => [verificationRef(id), queueRef(id)]) } },
};
