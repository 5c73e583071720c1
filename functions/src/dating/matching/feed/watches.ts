import { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';

/** The members who asked for a mail when someone fits, each with when to look next. */
export const watches = collection<{ due_at: Timestamp }>('feedWatches');
export const watchRef = (memberId: number) => watches.doc(String(memberId));
export const startWatch = (memberId: number, due: Date) =>
  watchRef(memberId).set({ due_at: Timestamp.fromDate(due) });
