import { type CollectionReference, type DocumentData, Timestamp } from 'firebase-admin/firestore';
import { db } from '../../src/platform/firebase';

/** Every document in the database, by path. */
export async function everyDocument(
  collections?: CollectionReference[],
): Promise<Record<string, DocumentData>> {
  const refs = await Promise.all(
    (collections ?? (await db.listCollections())).map((each) => each.listDocuments()),
  );
  const found = await Promise.all(
    refs.flat().map(async (ref) => {
      const data = (await ref.get()).data();
      return {
        ...(data && { [ref.path]: data }),
        ...(await everyDocument(await ref.listCollections())),
      };
    }),
  );
  return Object.assign({}, ...found);
}

function mapValues(value, change) {
  if (Array.isArray(value)) return value.map(change);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, change(each)]));
}

/** As JSON, with tags for the two types that JSON lacks. */
export function toJson(value) {
  if (value instanceof Timestamp) return { $time: [value.seconds, value.nanoseconds] };
  return Buffer.isBuffer(value) ? { $bytes: value.toString('base64') } : mapValues(value, toJson);
}

export function fromJson(value) {
  if (value?.$time) return new Timestamp(value.$time[0], value.$time[1]);
  return value?.$bytes === undefined
    ? mapValues(value, fromJson)
    : Buffer.from(value.$bytes, 'base64');
}
