import { Timestamp } from 'firebase-admin/firestore';
import { conflict, notFound } from '../../../platform/errors';
import { type Caller, signedOut } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { iso } from '../../../platform/times';
import { transact } from '../../../platform/transact';
import { t } from '../../../shared/i18n/translate';
import { auditLog } from '../../../staff/audit/audit-log';
import { fraudWarningRef, loadFraudWarnings } from '../fraud-warnings/warning-store';
import { appendChanges, loadSanctions, readRecord } from './member-record';
import { standingView } from './sanction-views';
import { type Change, mayAppeal, openAppealOf, type Sanction, strongest } from './standing';

/** A deletion is no sanction and cannot be undone, so only the audit log has it. */
async function loadProfileDeletions(memberId: number) {
  const { docs } = await auditLog
    .where('action', '==', 'profile_deleted')
    .where('involved', 'array-contains', memberId)
    .orderBy('at', 'desc')
    .get();
  return docs
    .map((entry) => entry.data())
    .filter(({ member_ids }) => member_ids.includes(memberId))
    .map(({ at, detail }) => ({ at: iso(at), reason: detail }));
}

async function wholeStanding(sanctions: Sanction[], caller: Caller, now: Date) {
  const [fraud_warnings, profile_deletions] = await Promise.all([
    loadFraudWarnings(caller.id, now),
    loadProfileDeletions(caller.id),
  ]);
  return { ...standingView(sanctions, caller, now), fraud_warnings, profile_deletions };
}

/** Appends what `decide` returns to the member's own log; nothing, when it is a repeat. */
async function changeOwnStanding(
  caller: Caller,
  now: Date,
  decide: (sanctions: Sanction[]) => Change | undefined,
) {
  const sanctions = await transact(async (transaction) => {
    const record = await readRecord(transaction, caller.id);
    if (!record.account) throw signedOut();
    const change = decide(record.sanctions);
    return change ? appendChanges(transaction, record, caller.id, [change], now) : record.sanctions;
  });
  return wholeStanding(sanctions, caller, now);
}

function requireContested(sanctions: Sanction[], id: number | undefined, now: Date): Sanction {
  const sanction = id
    ? sanctions.find((each) => each.id === id)
    : (strongest(sanctions, now) ??
      sanctions.findLast(({ removed, lifted_at }) => removed && !lifted_at));
  if (id && !sanction) throw notFound(t('We could not find that decision about your account.'));
  if (!sanction || sanction.lifted_at) {
    throw conflict('nothing_to_appeal', t('There is nothing to appeal.'));
  }
  return sanction;
}

export const ownStandingRoutes = [
  route('GET /v1/mod/status', async ({ caller, now }) =>
    wholeStanding(await loadSanctions(caller.id), caller, now),
  ),

  route('POST /v1/mod/fraud-warnings/:id/acknowledge', async ({ caller, params, now }) => {
    const ref = fraudWarningRef(caller.id, params.id);
    await transact(async (transaction) => {
      const warning = (await transaction.get(ref)).data();
      if (!warning) throw notFound(t('We could not find that warning.'));
      if (!warning.acknowledged_at)
        transaction.update(ref, { acknowledged_at: Timestamp.fromDate(now) });
    });
    return wholeStanding(await loadSanctions(caller.id), caller, now);
  }),

  route('POST /v1/mod/appeal', ({ caller, body: { message, sanction_id }, now }) =>
    changeOwnStanding(caller, now, (sanctions) => {
      const sanction = requireContested(sanctions, sanction_id, now);
      if (openAppealOf(sanction)?.message === message) return undefined;
      if (!mayAppeal(sanction, sanctions, now)) {
        throw conflict(
          'appeal_open',
          t('You have already sent an appeal. Please wait for our answer.'),
        );
      }
      return { type: 'appealed', sanction_id: sanction.id, message };
    }),
  ),

  route('POST /v1/mod/warnings/:id/acknowledge', ({ caller, params, now }) =>
    changeOwnStanding(caller, now, (sanctions) => {
      const warning = sanctions.find(({ id, kind }) => id === params.id && kind === 'warning');
      if (!warning) throw notFound(t('We could not find that warning.'));
      return warning.acknowledged_at
        ? undefined
        : { type: 'acknowledged', sanction_id: warning.id };
    }),
  ),
];
