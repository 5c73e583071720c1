import busboy from 'busboy';
import type { Request } from 'express';
import { t } from '../../shared/i18n/translate';
import { BODY_BYTES, MEDIA } from '../../shared/limits';
import { ApiError, invalid } from '../errors';
import { readBytes } from './read-body';

export type Files = Partial<Record<string, Buffer>>;

/** Room for the multipart framing and a poster, within the 32 MB that Hosting passes on. */
const ENVELOPE_BYTES = 1024 * 1024;

/** The named files of a multipart body, and its text fields. */
export async function readFiles(request: Request, names: readonly string[]) {
  const tooLarge = t('The limit for an upload is {size} MB.', { size: MEDIA.bytes / 1024 / 1024 });
  const bytes = await readBytes(request, MEDIA.bytes + ENVELOPE_BYTES, tooLarge);
  const malformed = invalid({ file: 'Send the file as multipart/form-data, in the field "file".' });
  if (!/^multipart\/form-data;.*boundary=/i.test(request.get('content-type') ?? ''))
    throw malformed;

  const parts = new Map<string, Buffer[]>();
  const fields = new Map<string, string>();
  await new Promise<void>((resolve, reject) => {
    busboy({ headers: request.headers, limits: { fieldSize: BODY_BYTES } })
      .on('file', (name, stream) => {
        if (parts.has(name)) reject(invalid({ file: 'Send one file per request.' }));
        const chunks: Buffer[] = [];
        if (names.includes(name)) parts.set(name, chunks);
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      })
      .on('field', (name, value) => fields.set(name, value))
      .on('error', reject)
      .on('close', resolve)
      .end(bytes);
  }).catch((error: unknown) => {
    throw error instanceof ApiError ? error : malformed;
  });

  const files: Files = {};
  for (const [name, chunks] of parts) {
    const file = Buffer.concat(chunks);
    if (file.length > MEDIA.bytes) throw new ApiError(413, 'too_large', tooLarge);
    files[name] = file;
  }
  return { files, fields: Object.fromEntries(fields) };
}
