import type { Transaction } from 'firebase-admin/firestore';
import type { Profile } from '../../profiles/profile';

export const appendToPool: (transaction: Transaction, profile: Profile) => void = () => undefined;
