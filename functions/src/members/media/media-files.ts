import { withBucket } from '../../platform/storage';
import type { StoredMedia } from '../profiles/profile';

export const mediaFolder = (memberId: number) => `media/${memberId}/`;

export async function saveFile(name: string, bytes: Buffer, contentType: string, token: string) {
  const options = {
    resumable: false,
    metadata: {
      contentType,
      // Private, so that no shared cache goes on serving a deleted photo.
      cacheControl: 'private, max-age=86400',
      metadata: { firebaseStorageDownloadTokens: token },
    },
  };
  await withBucket((storage) => storage.file(name).save(bytes, options));
}

export async function deleteNamed(names: string[]): Promise<void> {
  await withBucket((storage) =>
    Promise.all(names.map((name) => storage.file(name).delete({ ignoreNotFound: true }))),
  );
}

/** For a card at one, two and three device pixels to a phone's CSS pixel. */
export const COPY_WIDTHS = [390, 780, 1170];
export const copyName = (file: string, width: number) => file.replace(/\.\w+$/, `-w${width}.webp`);

/** Every object that an item may have, including copies that a job has stored and not yet listed. */
export function derivedFiles({ kind, file, thumbnail }: StoredMedia): string[] {
  const copies = kind === 'image' ? COPY_WIDTHS.map((width) => copyName(file, width)) : [];
  return thumbnail ? [thumbnail, ...copies] : copies;
}

/** The original goes first, by which the job that makes copies can tell that it came too late. */
export async function deleteFiles(item: StoredMedia): Promise<void> {
  await deleteNamed([item.file]);
  await deleteNamed(derivedFiles(item));
}
