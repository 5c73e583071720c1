import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';
import { randomId } from '../../platform/ids';
import { transact } from '../../platform/transact';
import type { AuditAction } from '../../shared/moderation';

export interface AuditEvent {
  action: AuditAction;
  /** Null for an operator's command. */
  actor: number | null;
  /** Whom it concerns. Reading a chat concerns both people in it. */
  members: number[];
  flagId?: number | null;
  /** The ground, or what changed. Never a message from a chat. */
  detail?: string | null;
}

export interface AuditEntry {
  id: number;
  at: Timestamp;
  action: AuditAction;
  actor_id: number | null;
  member_ids: number[];
  /** The actor and the members together, to find everything by or about one person. */
  involved: number[];
  flag_id: number | null;
  detail: string | null;
}

export const auditLog = collection<AuditEntry>('auditLog');

/** The only write to the log. It commits with the action itself, or not at all. */
export function appendAudit(transaction: Transaction, event: AuditEvent, now: Date): void {
  const id = randomId();
  transaction.create(auditLog.doc(String(id)), {
    id,
    at: Timestamp.fromDate(now),
    action: event.action,
    actor_id: event.actor,
    member_ids: event.members,
    involved: event.actor === null ? event.members : [event.actor, ...event.members],
    flag_id: event.flagId ?? null,
    detail: event.detail ?? null,
  });
}

/** For reads. Await it before replying: what cannot be logged is not shown. */
export function recordAudit(event: AuditEvent, now: Date): Promise<void> {
  return transact((transaction) => Promise.resolve(appendAudit(transaction, event, now)));
}
