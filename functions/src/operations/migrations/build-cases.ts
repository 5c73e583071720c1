import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';
import { caseRef, readCase, writeCase } from '../../safety/moderation/cases/case-queue';
import { flagQueue, flags } from '../../safety/moderation/flags/flag-store';
import { loadSanctions, moderationLog } from '../../safety/moderation/sanctions/member-record';
import {
  factsOfDeciding,
  factsOfRaising,
  factsOfSanction,
  moderationDays,
  totalsByDay,
  type Totals,
} from '../../safety/moderation/transparency/daily-totals';

/** Gives each member with open flags their row. */
export async function buildCaseQueue(): Promise<void> {
  for await (const page of readInPages(flagQueue)) {
    for (const flag of page.map((row) => row.data())) {
      const {
        reported_user_id: user_id,
        reported_email: email,
        reported_name: name,
        reported_role: role,
      } = flag;
      if ((await caseRef(user_id).get()).exists) continue;
      await transact(async (transaction) =>
        writeCase(
          transaction,
          { user_id, email, name, role },
          (await readCase(transaction, user_id)).open,
        ),
      );
    }
  }
}

export async function countModerationDays(): Promise<void> {
  const days = new Map<string, Totals>();
  for await (const page of readInPages(flags)) {
    totalsByDay(
      page.flatMap((flag) => [...factsOfRaising(flag.data()), ...factsOfDeciding(flag.data())]),
      days,
    );
  }
  const members = new Set<number>();
  for await (const page of readInPages(moderationLog))
    for (const event of page) members.add(event.data().member_id);
  for (const id of members) totalsByDay((await loadSanctions(id)).flatMap(factsOfSanction), days);
  for (const [day, totals] of days) await moderationDays.doc(day).set(totals);
}
