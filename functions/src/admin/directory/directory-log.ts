import type { Transaction } from 'firebase-admin/firestore';
import type { Profile } from '../../profiles/profile';

export const appendProfileToDirectory: (
  transaction: Transaction,
  before: Profile,
  profile: Profile,
) => void = () => undefined;
