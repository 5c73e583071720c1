import type { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';

interface ErasedAccount {
  /** Lets a later report still end in a ban, and others' blocks follow to a new account. */
  mailbox: string;
  finished: boolean;
  purge_at: Timestamp;
}

export const erasedAccounts = collection<ErasedAccount>('erasedAccounts');
export const erasedAccountRef = (memberId: number) => erasedAccounts.doc(String(memberId));

/** The note itself stays longer while a report about the account is open. */
export const isRemembered = ({ purge_at }: ErasedAccount, now: Date) =>
  now.getTime() < purge_at.toMillis();
