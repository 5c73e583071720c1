// Gives stored photos their fingerprints: those in profiles, and those that staff removed and still keep.
import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import pMap from 'p-map';
import { makeFingerprint } from '../../members/fingerprints/add-fingerprint';
import { photoIndex } from '../../members/fingerprints/photo-index';
import { retainRemoved, retainReturning } from '../../members/fingerprints/retention';
import { fingerprintsRef, photoIdOf, withBlanks } from '../../members/profiles/fingerprint-store';
import type { StoredMedia } from '../../members/profiles/profile';
import { profiles } from '../../members/profiles/profile-store';
import { clock } from '../../platform/clock';
import { logError } from '../../platform/log';
import { readInPages } from '../../platform/read-in-pages';
import { downloadFile, fileCreatedAt } from '../../platform/storage';
import { transact } from '../../platform/transact';
import { keptName, removals } from '../../safety/moderation/removals/removal-store';
import { loadSanctions } from '../../safety/moderation/sanctions/member-record';

const AT_ONCE = 8;

async function fingerprint(
  memberId: number,
  item: StoredMedia,
  thumbnail: string,
  retain?: (transaction: Transaction) => void,
): Promise<void> {
  const ref = fingerprintsRef(memberId);
  const { photos } = withBlanks((await ref.get()).data());
  if (photos.some(({ photo_id }) => photo_id === photoIdOf(item))) return;
  // Nothing but its file tells when a photo was uploaded.
  const [file, createdAt] = await Promise.all([downloadFile(thumbnail), fileCreatedAt(thumbnail)]);
  if (!file) return;
  const { appearanceOf } = await import('../../members/fingerprints/image/appearance');
  // One damaged file must not keep the site from opening.
  const appearance = await appearanceOf(file).catch((error: unknown) =>
    logError('a stored photo could not be read', error, { object: thumbnail }),
  );
  if (!appearance) return;
  const added = makeFingerprint(item, appearance, photos, new Date(createdAt ?? clock.now()));
  await transact((transaction) => {
    transaction.set(ref, { photos: FieldValue.arrayUnion(added) }, { merge: true });
    return Promise.resolve(retain?.(transaction));
  });
}

async function fingerprintProfiles(): Promise<void> {
  for await (const page of readInPages(profiles, 200)) {
    await pMap(
      page.map((found) => found.data()),
      async ({ id, media }) => {
        for (const item of media) if (item.thumbnail) await fingerprint(id, item, item.thumbnail);
      },
      { concurrency: AT_ONCE },
    );
  }
}

async function fingerprintRemovals(): Promise<void> {
  for await (const page of readInPages(removals, 200)) {
    for (const removal of page.map((found) => found.data())) {
      const { member_id, sanction_id, media, next } = removal;
      if (!media?.thumbnail) continue;
      const sanction = (await loadSanctions(member_id)).find(({ id }) => id === sanction_id);
      if (!sanction || (sanction.lifted_at && next !== 'restore')) continue;
      await fingerprint(member_id, media, keptName(removal, media.thumbnail), (transaction) =>
        sanction.lifted_at
          ? retainReturning(transaction, removal, clock.now())
          : retainRemoved(transaction, removal, sanction.created_at.toDate()),
      );
    }
  }
}

export async function fingerprintPhotos(): Promise<void> {
  await fingerprintProfiles();
  await fingerprintRemovals();
  await photoIndex.rebuild();
}
