import type { Timestamp } from 'firebase-admin/firestore';
import { notFound } from '../../../platform/errors';
import { collection } from '../../../platform/firebase';
import {
  type FlagOutcome,
  REPORT_CATEGORIES,
  type ReportCategory,
  type ReportType,
  type Signal,
} from '../../../shared/moderation';
import type { FlagQueueDocument } from '../../../shared/moderation-documents';

export interface Flag {
  id: number;
  type: ReportType;
  category: ReportCategory;
  reported_id: number;
  /** The member's name as the reporter knew it. */
  known_as: string | null;
  /** Null when it was raised automatically. */
  reporter_id: number | null;
  /** What raised it then. Absent from older flags. */
  signal?: Signal;
  /** For a copied photo, the upload by which the review list shows it. */
  media_id?: number;
  /** For how long that photo has been out of the profile between its uploads. */
  unseen_ms?: number;
  reason: string;
  /** What makes two flags the same one. Cleared with the decision, so that it can be raised anew. */
  open_key: string | null;
  /** Its reporter's turn in the queues (rounds.ts). */
  round: number;
  created_at: Timestamp;
  outcome: FlagOutcome | null;
  decided_by: number | null;
  decided_at: Timestamp | null;
  /** Set with the decision, and cleared once the evidence is purged. */
  purge_at: Timestamp | null;
  /** It was upheld by a removal alone. */
  removed?: true;
}

export const flags = collection<Flag>('flags');
export const flagRef = (id: number) => flags.doc(String(id));
export const flagQueue = collection<FlagQueueDocument<Timestamp>>('flagQueue');

export const openFlagWith = (key: string) => flags.where('open_key', '==', key).limit(1);

export const openFlagsAbout = (memberId: number) =>
  flags.where('reported_id', '==', memberId).where('outcome', '==', null);

export const gravityOf = (flag: Pick<Flag, 'category'>) => REPORT_CATEGORIES.indexOf(flag.category);

type Dated = Pick<Flag, 'id' | 'created_at'>;
export const byAge = (a: Dated, b: Dated) =>
  a.created_at.toMillis() - b.created_at.toMillis() || a.id - b.id;

export function requireFlag(flag: Flag | undefined): Flag {
  if (!flag) throw notFound('There is no such flag.');
  return flag;
}
