import { randomUUID } from 'node:crypto';
import { mediaFolder, saveFile } from '../../../functions/src/members/media/media-files';
import { addMedia } from '../../../functions/src/members/media/media-list';
import { processImage } from '../../../functions/src/members/media/process-image';
import { storeCopies } from '../../../functions/src/members/media/small-copies';
import type { StoredMedia } from '../../../functions/src/members/profiles/profile';
import { updateProfile } from '../../../functions/src/members/profiles/profile-store';
import { spendFileQuota } from '../../../functions/src/platform/file-quota';
import { randomId } from '../../../functions/src/platform/ids';

/** The steps of `storeUpload` without those for the fingerprint. */
export async function storeWithoutFingerprint(id: number, file: Buffer, now: Date): Promise<void> {
  const { full, thumbnail, ...image } = await processImage(file, 'image');
  await spendFileQuota(id, () => 3 * full.length, now);
  const name = `${mediaFolder(id)}${randomId()}`;
  const names = { file: `${name}.jpg`, thumbnail: `${name}-thumb.jpg` };
  const item: StoredMedia = {
    ...image,
    ...names,
    id: randomId(),
    kind: 'image',
    copies: [],
    token: randomUUID(),
  };
  await saveFile(names.file, full, 'image/jpeg', item.token);
  await saveFile(names.thumbnail, thumbnail, 'image/jpeg', item.token);
  item.copies = await storeCopies(item, full);
  await updateProfile({ id }, now, (profile) => addMedia(profile, item));
}
