// Each change reads the ban again in its own transaction, so that a ban and its lifting cannot cross.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { pairRef } from '../../../dating/matching/pairs';
import { accountRef } from '../../../members/auth/accounts';
import { readAll } from '../../../platform/firebase';
import { queueMail } from '../../../platform/mail/mail-queue';
import { transact } from '../../../platform/transact';
import { DAY_MS } from '../../../shared/limits';
import { FAILED_MAIL_KEPT_DAYS } from '../../../shared/mail';
import { readRecord } from '../sanctions/member-record';
import { scamBans } from '../sanctions/standing';
import type { Writer } from './find-writers';
import { namesKnownIn } from './known-names';
import { countFraudWarning, type FraudWarning, fraudWarningRef } from './warning-store';

export const WARNINGS_PER_TRANSACTION = 50;
const KEPT_MS = 365 * DAY_MS;

/** By then a warning that was on its way to the mail server has been noted as sent. */
const IN_FLIGHT_MS = 2 * 60_000;

export async function readScamBans(transaction: Transaction, accountIds: number[]) {
  const records = await Promise.all(accountIds.map((id) => readRecord(transaction, id)));
  return records.flatMap(({ sanctions }) => scamBans(sanctions));
}

export interface Scammer {
  /** The account that was written to. */
  id: number;
  accountIds: number[];
  lastName: string | null;
}

/** Leaves out those who have been warned already, and those whose account is gone. */
export function warn({ id, accountIds, lastName }: Scammer, writers: Writer[], now: Date) {
  const created_at = Timestamp.fromDate(now);
  const expires_at = Timestamp.fromMillis(now.getTime() + KEPT_MS);
  return transact(async (transaction) => {
    const bans = await readScamBans(transaction, accountIds);
    // The warnings of an older ban may have expired, and would then be sent a second time.
    if (!bans.some((ban) => now.getTime() < ban.created_at.toMillis() + KEPT_MS)) return;
    const [accounts, pairs, stored] = await Promise.all([
      readAll(
        transaction,
        writers.map((writer) => accountRef(writer.id)),
      ),
      readAll(
        transaction,
        writers.map((writer) => pairRef(writer.id, id)),
      ),
      readAll(
        transaction,
        writers.map((writer) => fraudWarningRef(writer.id, id)),
      ),
    ]);
    for (const [index, { id: member_id, first_wrote_at }] of writers.entries()) {
      const earlier = stored[index];
      if (!accounts[index] || accountIds.includes(member_id)) continue;
      if (earlier && !earlier.withdrawn_at) continue;
      transaction.set(fraudWarningRef(member_id, id), {
        ...earlier,
        member_id,
        about_id: id,
        account_ids: accountIds,
        ...namesKnownIn(pairs[index], id, lastName),
        first_wrote_at,
        created_at,
        acknowledged_at: null,
        withdrawn_at: null,
        expires_at,
      });
      countFraudWarning(transaction, member_id, 1);
      queueMail(
        transaction,
        { kind: 'fraud_warning', member_id, about_id: id, at: created_at },
        now,
      );
    }
  });
}

export function withdraw(accountIds: number[], warnings: FraudWarning[], now: Date) {
  const at = Timestamp.fromDate(now);
  // It stays for as long as the mail about it could still be sent.
  const expires_at = Timestamp.fromMillis(now.getTime() + FAILED_MAIL_KEPT_DAYS * DAY_MS);
  const refs = warnings.map(({ member_id, about_id }) => fraudWarningRef(member_id, about_id));
  return transact(async (transaction) => {
    if ((await readScamBans(transaction, accountIds)).length > 0) return;
    for (const warning of await readAll(transaction, refs)) {
      if (!warning || warning.withdrawn_at) continue;
      const { member_id, about_id, last_sent_at } = warning;
      transaction.update(fraudWarningRef(member_id, about_id), { withdrawn_at: at, expires_at });
      countFraudWarning(transaction, member_id, -1);
      const dueAt = last_sent_at ? now : new Date(now.getTime() + IN_FLIGHT_MS);
      queueMail(
        transaction,
        { kind: 'fraud_warning_withdrawn', member_id, about_id, at },
        now,
        dueAt,
      );
    }
  });
}
