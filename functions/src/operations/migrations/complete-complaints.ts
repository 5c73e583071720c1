import { readInPages } from '../../platform/read-in-pages';
import { complaints } from '../../safety/complaints/complaint-store';

/** Format 3 did not note which staff a complaint named. Their present names still keep them from it. */
export async function completeComplaints(): Promise<void> {
  for await (const page of readInPages(complaints, 100)) {
    const older = page.filter((found) => found.get('named_ids') === undefined);
    await Promise.all(older.map(({ ref }) => ref.update({ named_ids: [] })));
  }
}
