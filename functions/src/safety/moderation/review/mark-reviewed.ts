import type { Transaction } from 'firebase-admin/firestore';
import pMap from 'p-map';
import { relax } from '../../../members/auth/mailbox-standing';
import { writeProfile } from '../../../members/profiles/profile-store';
import { activeWait } from '../../../platform/access';
import { ApiError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { inTurn } from '../../../platform/in-turn';
import { queueMail } from '../../../platform/mail/mail-queue';
import { transact } from '../../../platform/transact';
import type { ReviewResult } from '../../../shared/api/review';
import { appendAudit } from '../../../staff/audit/audit-log';
import { closeFlags, readCaseToDecide } from '../flags/close-flags';
import { openFlagsAbout } from '../flags/flag-store';
import { readRecordAsStaff, type StaffRecord } from '../sanctions/member-record';
import { hasChanged, isAnsweredByReview, isInView, loadLastShown, markOf } from './seen';

/** Spares the wait of another profile on the mailbox, which is on the list itself and has not been looked at. */
function waitsToEnd({ id, person: { binding, members } }: StaffRecord, now: Date) {
  const isListed = (other: number) => members.some((each) => each.id === other && each.profile);
  return binding.filter(
    (ban) => activeWait(ban, now) && (ban.member_id === id || !isListed(ban.member_id)),
  );
}

async function review(
  transaction: Transaction,
  caller: Caller,
  id: number,
  seen: string[],
  now: Date,
): Promise<ReviewResult['outcome']> {
  const record = await readRecordAsStaff(transaction, caller, id, now);
  const known = await readCaseToDecide(transaction, caller, id);
  const open = known.row
    ? (await transaction.get(openFlagsAbout(id))).docs.map((flag) => flag.data())
    : [];
  const { profile, person } = record;
  const [answered, waits] = [
    open.filter((flag) => isAnsweredByReview(flag) && isInView(flag, profile)),
    waitsToEnd(record, now),
  ];
  if (!profile?.unreviewed && answered.length === 0 && waits.length === 0) return 'already';
  if (hasChanged(seen, id, markOf(id, profile, open))) return 'changed';

  const reviewed = profile?.unreviewed
    ? writeProfile(transaction, profile, { ...profile, unreviewed: null }, now)
    : profile;
  if (waits.length > 0) {
    const members = person.members.map((each) =>
      each.id === id ? { ...each, profile: reviewed } : each,
    );
    relax(transaction, { ...person, members }, waits, { review_until: null }, now);
    queueMail(transaction, { kind: 'hold_ended', member_id: id, for_review: true }, now);
  }
  if (answered.length > 0) {
    const closing = { actor: caller.id, reason: undefined, isSanctioned: false };
    closeFlags(transaction, known, answered, { ...closing, outcome: 'dismissed' }, now);
  }
  const detail = waits.length > 0 ? 'Let in' : null;
  appendAudit(transaction, { action: 'reviewed', actor: caller.id, members: [id], detail }, now);
  return 'reviewed';
}

/** A transaction for each member, so that one refusal stops no other. */
export const markReviewed = route('POST /v1/admin/review', async ({ caller, body, now }) => {
  const seen = body.seen ?? (await loadLastShown(caller.id));
  async function reviewOne(user_id: number): Promise<ReviewResult> {
    try {
      // Ending a wait or closing a flag writes what the others query, so side by side they would abort each other.
      const outcome = await inTurn('reviews', () =>
        transact((transaction) => review(transaction, caller, user_id, seen, now)),
      );
      return { user_id, outcome, detail: null };
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 429) throw error;
      return { user_id, outcome: 'refused', detail: error.message };
    }
  }
  return { results: await pMap(new Set(body.user_ids), reviewOne, { concurrency: 1 }) };
});
