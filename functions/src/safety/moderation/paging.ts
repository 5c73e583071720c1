import type { CollectionReference, Query } from 'firebase-admin/firestore';
import { notFound } from '../../platform/errors';

/** One page of an ordered query. A cursor, because an offset bills every row that it skips. */
export async function readPage<T>(
  rows: CollectionReference<T>,
  ordered: Query<T>,
  { limit, after }: { limit: number; after?: number },
): Promise<T[]> {
  const anchor = after === undefined ? undefined : await rows.doc(String(after)).get();
  if (anchor && !anchor.exists) throw notFound('The list has changed. Reload it to continue.');
  const page = await (anchor ? ordered.startAfter(anchor) : ordered).limit(limit).get();
  return page.docs.map((row) => row.data());
}
