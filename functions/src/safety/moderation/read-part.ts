import { notFound } from '../../platform/errors';
import { withBucket } from '../../platform/storage';

/** Hosting passes on at most 32 MB, which a whole video would exceed once it is base64. */
const PART_BYTES = 8 * 1024 * 1024;

/** One part of a file that only staff may see, and the words by which the audit log names it. */
export function readPart(name: string, kind: 'image' | 'audio' | 'video', part: number) {
  return withBucket(async (storage) => {
    const file = storage.file(name);
    const [{ size, contentType = 'application/octet-stream' }] = await file.getMetadata();
    const parts = Math.ceil(Number(size) / PART_BYTES);
    if (part >= parts) throw notFound('This file has no such part.');
    const start = part * PART_BYTES;
    const [bytes] = await file.download({
      start,
      end: Math.min(start + PART_BYTES, Number(size)) - 1,
    });
    const detail = {
      image: 'A photo',
      audio: 'A voice note',
      video: `A video, part ${part + 1} of ${parts}`,
    }[kind];
    return {
      detail,
      reply: { content_type: contentType, parts, base64: bytes.toString('base64') },
    };
  });
}
