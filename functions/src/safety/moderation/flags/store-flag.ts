import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { accountRef } from '../../../members/auth/accounts';
import { accessRef } from '../../../platform/access';
import { readAll } from '../../../platform/firebase';
import { logError } from '../../../platform/log';
import { transact } from '../../../platform/transact';
import { isDanger, type ReportCategory } from '../../../shared/moderation';
import { pick } from '../../../shared/records';
import { sharesMailboxWithStaff } from '../authority';
import { readCase, writeCase } from '../cases/case-queue';
import { readDangerAlert } from '../staff-alerts';
import { addToDailyTotals, factsOfRaising } from '../transparency/daily-totals';
import { collectEvidence, type Exhibits } from './collect-evidence';
import { type CollectedEvidence, deleteEvidence, writeEvidence } from './evidence-store';
import { type Flag, flagQueue, flagRef, openFlagWith } from './flag-store';
import { readNextRound } from './rounds';

type FlagDraft = Pick<
  Flag,
  'id' | 'type' | 'reported_id' | 'known_as' | 'reporter_id' | 'reason' | 'signal' | 'media_id'
> & {
  category: ReportCategory;
  open_key: string;
};

/** Reads, and returns the writes that commit with a new flag. */
type Alongside = (transaction: Transaction) => Promise<() => void>;

/**
 * Stores a flag with its evidence and its rows in the queues, unless the same one is open already.
 */
async function raiseFlag(
  transaction: Transaction,
  draft: FlagDraft,
  evidence: CollectedEvidence,
  now: Date,
  alongside?: Alongside,
): Promise<Flag> {
  const [open] = (await transaction.get(openFlagWith(draft.open_key))).docs;
  if (open) return open.data();
  const id = draft.reported_id;
  const [account, access] = await readAll(transaction, [accountRef(id), accessRef(id)]);
  const known = await readCase(transaction, id);
  const round = await readNextRound(transaction, draft);
  const alertStaff = isDanger(draft.category) ? await readDangerAlert(transaction, now) : undefined;
  const writeAlongside = await alongside?.(transaction);

  const flag: Flag = {
    ...draft,
    round,
    created_at: Timestamp.fromDate(now),
    outcome: null,
    decided_by: null,
    decided_at: null,
    purge_at: null,
  };
  const role = access?.role ?? 'user';
  transaction.create(flagRef(flag.id), flag);
  writeEvidence(transaction, flag.id, evidence);
  transaction.create(flagQueue.doc(String(flag.id)), {
    ...pick(flag, ['id', 'type', 'created_at']),
    round,
    automatic: flag.reporter_id === null,
    ...(flag.signal && { signal: flag.signal }),
    reported_user_id: id,
    reported_email: account?.email ?? null,
    reported_name: evidence.profile?.display_name ?? null,
    reported_role: role,
    // Staff listen to this row, and a reason can tell its subject who reported them.
    reason: role === 'user' && !(await sharesMailboxWithStaff(id, now)) ? flag.reason : null,
  });
  const subject = {
    user_id: id,
    email: account?.email ?? null,
    name: evidence.profile?.display_name ?? null,
    role,
  };
  writeCase(transaction, { ...known.row, ...subject }, [...known.open, flag]);
  addToDailyTotals(transaction, factsOfRaising(flag));
  alertStaff?.();
  writeAlongside?.();
  return flag;
}

/** Files are copied before the transaction, so they go again when no flag has come of them. */
export async function storeFlag(
  draft: FlagDraft,
  exhibits: Exhibits,
  now: Date,
  alongside?: Alongside,
) {
  // Or the uploader of a flagged photo could tell it from what is left of their daily limit.
  const causedBy = draft.reporter_id ?? (draft.type === 'media' ? null : draft.reported_id);
  try {
    const evidence = await collectEvidence(draft.id, causedBy, exhibits, now);
    return await transact((transaction) => raiseFlag(transaction, draft, evidence, now, alongside));
  } finally {
    await discardUnusedEvidence(draft.id).catch((error: unknown) => {
      logError('unused evidence could not be deleted', error, { flag: draft.id });
    });
  }
}

async function discardUnusedEvidence(flagId: number): Promise<void> {
  if (!(await flagRef(flagId).get()).exists) await deleteEvidence(flagId);
}
