import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { appendAudit } from './audit-log';

interface Actor {
  id: number;
  impersonator?: number | null;
}
type Fields = Record<string, unknown>;

/** Logs which fields an impersonator changes, and never their values. Only writes. */
export function logEdits(
  transaction: Transaction,
  { id, impersonator = null }: Actor,
  { before, after }: { before: Fields; after: Fields },
  now: Date,
): void {
  if (impersonator === null) return;
  const changed = Object.keys(after).filter((key) => !isDeepStrictEqual(before[key], after[key]));
  if (changed.length === 0) return;
  const event = { actor: impersonator, members: [id], detail: changed.join(', ') };
  appendAudit(transaction, { action: 'impersonator_edit', ...event }, now);
}
