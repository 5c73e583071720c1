import { readInPages } from '../../platform/read-in-pages';
import { complaints } from '../../safety/complaints/complaint-store';
import { moderationLog } from '../../safety/moderation/sanctions/member-record';
import { deriveSanctions } from '../../safety/moderation/sanctions/standing';
import {
  factsOfComplaint,
  factsOfSanction,
  moderationDays,
  totalsByDay,
  type Totals,
} from '../../safety/moderation/transparency/daily-totals';

/** Adds past sanctions without a report, and past complaints, to the public figures. */
export async function countUnreported(): Promise<void> {
  const days = new Map<string, Totals>();
  for await (const page of readInPages(moderationLog)) {
    const issued = page.map((event) => event.data()).filter(({ type }) => type === 'issued');
    const facts = deriveSanctions(issued).flatMap(factsOfSanction);
    totalsByDay(
      facts.filter(({ name }) => name.startsWith('unreported_')),
      days,
    );
  }
  for await (const page of readInPages(complaints)) {
    totalsByDay(
      page.flatMap((complaint) => factsOfComplaint(complaint.data().created_at)),
      days,
    );
  }
  for (const [day, totals] of days) await moderationDays.doc(day).set(totals, { merge: true });
}
