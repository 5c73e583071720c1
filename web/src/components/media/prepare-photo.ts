import compress from 'browser-image-compression';
import libraryUrl from 'browser-image-compression/dist/browser-image-compression.js?url';
import { LONG_SIDE } from '@shared/full-hd';

/** Below this, a second encoding costs more quality than it saves time. */
const WORTH_SHRINKING_BYTES = 512 * 1024;

/** Shrinks a photo for the upload. What the browser cannot decode, such as HEIC, goes as it is. */
export async function preparePhoto(file: File): Promise<Blob> {
  if (file.size < WORTH_SHRINKING_BYTES || !/^image\/(jpeg|png|webp)$/.test(file.type)) return file;
  try {
    const shrunk = await compress(file, {
      maxWidthOrHeight: LONG_SIDE,
      initialQuality: 0.92,
      alwaysKeepResolution: true,
      useWebWorker: true,
      // Its worker would otherwise fetch the library from a CDN.
      libURL: new URL(libraryUrl, location.href).href,
    });
    return shrunk.size < file.size ? shrunk : file;
  } catch {
    return file;
  }
}
