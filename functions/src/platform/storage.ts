import { app } from './firebase';
import { guardService } from './outages';
import { settings } from './settings';

/** Loaded on first use, since most requests need no file. */
export async function bucket() {
  const { getStorage } = await import('firebase-admin/storage');
  return getStorage(app).bucket(settings.storageBucket);
}
export type Bucket = Awaited<ReturnType<typeof bucket>>;

export async function probeStorage(): Promise<void> {
  await (await bucket()).getFiles({ prefix: 'health-check', maxResults: 1, autoPaginate: false });
}

const guarded = guardService('photo storage', probeStorage);

/** All work on files goes through here, so that an outage ends it within seconds. */
export async function withBucket<T>(work: (storage: Bucket) => Promise<T>): Promise<T> {
  const storage = await bucket();
  return guarded(() => work(storage));
}
