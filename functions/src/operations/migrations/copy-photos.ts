import pMap from 'p-map';
import type { Profile, StoredMedia } from '../../members/profiles/profile';
import { amendProfile, profiles } from '../../members/profiles/profile-store';
import { clock } from '../../platform/clock';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';
import { downloadFile } from '../../platform/storage';
import { removals } from '../../safety/moderation/removals/removal-store';

const PROFILES_AT_ONCE = 8;

const lacksCopies = ({ copies }: Partial<StoredMedia>) => copies === undefined;

/** A video gets none, and nor does a photo whose file is lost. */
async function makeCopies(item: StoredMedia): Promise<StoredMedia['copies']> {
  const photo = item.kind === 'image' && (await downloadFile(item.file));
  return photo ? (await import('../../members/media/small-copies')).storeCopies(item, photo) : [];
}

async function copyPhotosOf({ id, media }: Profile): Promise<void> {
  for (const item of media.filter(lacksCopies)) {
    const copies = await makeCopies(item);
    await amendProfile(id, clock.now(), (profile) => ({
      ...profile,
      media: profile.media.map((each) => (each.file === item.file ? { ...each, copies } : each)),
    }));
  }
}

/** Photos had no smaller copies before format 3, which left making them to a job. */
export async function copyPhotos(): Promise<void> {
  for await (const page of readInPages(profiles))
    await pMap(page, (found) => copyPhotosOf(found.data()), { concurrency: PROFILES_AT_ONCE });
  // A removed photo that comes back without copies is shown from its full file.
  for await (const page of readInPages(removals)) {
    for (const found of page) {
      const { media } = found.data();
      if (media && lacksCopies(media)) await found.ref.update('media.copies', []);
    }
  }
  // The job kept its place here.
  await db.doc('meta/photoCopies').delete();
}
