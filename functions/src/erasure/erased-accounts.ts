import type { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../platform/firebase';

interface ErasedAccount {
  /** Lets a report that is decided after the deletion still end in a ban. */
  mailbox: string;
  finished: boolean;
  purge_at: Timestamp;
}

export const erasedAccounts = collection<ErasedAccount>('erasedAccounts');
export const erasedAccountRef = (memberId: number) => erasedAccounts.doc(String(memberId));
