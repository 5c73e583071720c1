import { bucket } from '../platform/firebase';
import type { StoredMedia } from '../profiles/profile';

export const mediaFolder = (memberId: number) => `media/${memberId}/`;

export async function saveFile(name: string, bytes: Buffer, contentType: string, token: string) {
  await (await bucket()).file(name).save(bytes, {
    resumable: false,
    metadata: {
      contentType,
      // Private, so that no shared cache goes on serving a deleted photo.
      cacheControl: 'private, max-age=86400',
      metadata: { firebaseStorageDownloadTokens: token },
    },
  });
}

export async function deleteFiles({ file, thumbnail }: StoredMedia): Promise<void> {
  const storage = await bucket();
  const names = thumbnail ? [file, thumbnail] : [file];
  await Promise.all(names.map((name) => storage.file(name).delete({ ignoreNotFound: true })));
}
