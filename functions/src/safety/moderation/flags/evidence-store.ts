// A flag's own copy of what was reported. No rule lets a browser near it, and its files have no
// known download token: staff see it only through calls that write the audit log.
import { randomUUID } from 'node:crypto';
import type { Timestamp, Transaction } from 'firebase-admin/firestore';
import { collection, db, readAll } from '../../../platform/firebase';
import { copyFile, deleteFolder } from '../../../platform/storage';
import type { Evidence } from '../../../shared/schemas/moderation-views';

export interface QuotedMessage {
  id: number;
  seq: number;
  from_user_id: number;
  to_user_id: number;
  content: string;
  created_at: Timestamp;
  reported: boolean;
  unsent?: boolean;
  attachment?: Evidence['messages'][number]['attachment'];
}

type StoredEvidence = Pick<Evidence, 'profile' | 'media' | 'like_comment'>;
export type CollectedEvidence = StoredEvidence & { messages: QuotedMessage[] };

export const evidence = collection<StoredEvidence>('evidence');
const evidenceRef = (flagId: number) => evidence.doc(String(flagId));
// A document each, because twenty long messages would not fit in one.
const quotesOf = (flagId: number) => collection<QuotedMessage>(`evidence/${flagId}/quotes`);

const evidenceFolder = (flagId: number) => `evidence/${flagId}/`;
export const evidenceFileName = (flagId: number, mediaId: number) =>
  `${evidenceFolder(flagId)}${mediaId}`;

export function writeEvidence(
  transaction: Transaction,
  flagId: number,
  { messages, ...rest }: CollectedEvidence,
): void {
  transaction.create(evidenceRef(flagId), rest);
  for (const message of messages) {
    transaction.create(quotesOf(flagId).doc(String(message.id)), message);
  }
}

/** A profile's photo or video, or a chat's photo or voice note. */
export async function findExhibit(flagId: number, id: number) {
  const [stored, quote] = await readAll(db, [
    evidenceRef(flagId),
    quotesOf(flagId).doc(String(id)),
  ]);
  return stored?.media.find((item) => item.id === id) ?? quote?.attachment;
}

export async function loadEvidence(flagId: number): Promise<CollectedEvidence | null> {
  const [stored, quotes] = await Promise.all([evidenceRef(flagId).get(), quotesOf(flagId).get()]);
  const messages = quotes.docs.map((quote) => quote.data()).sort((a, b) => a.seq - b.seq);
  const rest = stored.data();
  return rest ? { ...rest, messages } : null;
}

/** False when the owner deleted the file a moment ago. */
export function copyToEvidence(
  flagId: number,
  item: { id: number; file: string },
): Promise<boolean> {
  return copyFile(item.file, evidenceFileName(flagId, item.id), randomUUID());
}

export async function deleteEvidence(flagId: number): Promise<void> {
  await deleteFolder(evidenceFolder(flagId));
  await db.recursiveDelete(evidenceRef(flagId));
}
