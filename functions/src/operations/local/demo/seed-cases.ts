import { provisionAccount } from '../../../members/auth/provision-account';
import { transact } from '../../../platform/transact';
import { fileReport } from '../../../safety/moderation/flags/reports';
import { issueSanction } from '../../../safety/moderation/sanctions/issue-sanction';
import {
  appendChanges,
  readRecord,
  readStaffRecord,
} from '../../../safety/moderation/sanctions/member-record';
import { HOUR_MS } from '../../../shared/limits';
import type { ReportCategory } from '../../../shared/moderation';
import { MODERATOR_EMAIL } from '../local-accounts';

const TIMEOUT = {
  kind: 'timeout',
  hours: 7 * 24,
  flagId: null,
  reason: 'An invented case: advertising a business in chats.',
} as const;

/** For each reported member, what their reporters say in turn. */
const CASES: [ReportCategory, string][][] = [
  [
    ['spam', 'Keeps inviting me to a webinar.'],
    ['spam', 'The webinar again.'],
  ],
  [
    ['fake', 'These photos look like drawings.'],
    ['fake', 'I have seen this face under another name.'],
    ['other', 'Something feels off.'],
  ],
  [
    ['scam', 'Has a sick camel and a bank account.'],
    ['scam', 'Asked me for a loan on day one.'],
    ['spam', 'Sent my friend the same line.'],
    ['scam', 'Wants to teach me trading.'],
  ],
  [['other', 'Did not laugh at my joke.']],
  [
    ['underage', 'Said that they have a maths test tomorrow.'],
    ['fake', 'The age cannot be right.'],
  ],
  [
    ['hate', 'Called me names when I said no.'],
    ['hate', 'Rude about where I come from.'],
    ['threat', 'Said that they know where I work.'],
  ],
  [
    ['sexual', 'Would not take no for an answer.'],
    ['sexual', 'Crude from the first line.'],
    ['hate', 'Insulted me.'],
  ],
  [
    ['spam', 'The bio is an advert.'],
    ['spam', 'Is here to sell sourdough.'],
  ],
];

/** Reports among these members, an hour apart. */
export async function seedReports(memberIds: number[], now: Date): Promise<void> {
  const reporters = memberIds.slice(CASES.length);
  let hoursAgo = CASES.flat().length;
  for (const [index, reports] of CASES.entries()) {
    for (const [turn, [category, words]] of reports.entries()) {
      const [user_id, id] = [memberIds[index], reporters[(index + turn) % reporters.length]];
      if (!user_id || !id) return;
      const report = {
        user_id,
        type: 'profile',
        category,
        reason: `An invented case: ${words}`,
      } as const;
      // An admin can see anyone, so no filter of theirs stands in the way.
      await fileReport(
        { id, role: 'admin' },
        report,
        new Date(now.getTime() - hoursAgo-- * HOUR_MS),
      );
    }
  }
}

/** A timeout with an open appeal. */
export async function seedAppeal(memberId: number, now: Date): Promise<void> {
  const moderatorId = await provisionAccount(MODERATOR_EMAIL, 'moderator', now);
  await transact(async (transaction) => {
    const record = await readStaffRecord(transaction, memberId, now);
    if (record.sanctions.length === 0)
      issueSanction(transaction, record, moderatorId, TIMEOUT, now);
  });
  await transact(async (transaction) => {
    const record = await readRecord(transaction, memberId);
    const [sanction] = record.sanctions;
    if (!sanction || sanction.appeals.length > 0) return;
    const message = 'I only mentioned my bakery because they asked what I do.';
    appendChanges(
      transaction,
      record,
      memberId,
      [{ type: 'appealed', sanction_id: sanction.id, message }],
      now,
    );
  });
}
