// Gives photos from before format 3 their smaller copies. The migration starts the walk, and each run
// of the job takes it up where the last one stopped.
import { FieldPath } from 'firebase-admin/firestore';
import { errorCode } from '../../platform/errors';
import { collection } from '../../platform/firebase';
import { withBucket } from '../../platform/storage';
import type { Profile, StoredMedia } from '../profiles/profile';
import { amendProfile, profiles } from '../profiles/profile-store';
import { deleteFiles } from './media-files';

const BUDGET_MS = 25_000;
const PAGE_SIZE = 50;

/** Exists while the walk is under way, with the id of the last profile that is done. */
export const copyingRef = collection<{ after: string | null }>('meta').doc('photoCopies');

async function download({ file }: StoredMedia): Promise<Buffer | undefined> {
  try {
    return (await withBucket((storage) => storage.file(file).download()))[0];
  } catch (error) {
    if (errorCode(error) === 404) return undefined;
    throw error;
  }
}

async function copyPhoto(memberId: number, item: StoredMedia, now: Date): Promise<void> {
  const photo = await download(item);
  if (!photo) return;
  const copies = await (await import('./small-copies')).storeCopies(item, photo);
  const [isStillThere] = await withBucket((storage) => storage.file(item.file).exists());
  if (!isStillThere) return deleteFiles(item);
  await amendProfile(memberId, now, (profile) => ({
    ...profile,
    media: profile.media.map((each) => (each.file === item.file ? { ...each, copies } : each)),
  }));
}

const lackingCopies = ({ media }: Profile) =>
  media.filter(({ kind, copies }) => kind === 'image' && !copies);

export async function copyOlderPhotos(now: Date, signal = AbortSignal.timeout(BUDGET_MS)) {
  let after = (await copyingRef.get()).data()?.after;
  while (after !== undefined) {
    const inOrder = profiles.orderBy(FieldPath.documentId()).limit(PAGE_SIZE);
    const { docs } = await (after === null ? inOrder : inOrder.startAfter(after)).get();
    for (const profile of docs.map((each) => each.data())) {
      for (const item of lackingCopies(profile)) {
        await copyPhoto(profile.id, item, now);
        if (signal.aborted) return;
      }
    }
    after = docs.at(-1)?.id;
    await (after === undefined ? copyingRef.delete() : copyingRef.set({ after }));
    if (signal.aborted) return;
  }
}
