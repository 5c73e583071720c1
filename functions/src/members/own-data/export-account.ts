import { Readable } from 'node:stream';
import { ApiError } from '../../platform/errors';
import type { Caller } from '../../platform/http/caller';
import { route } from '../../platform/http/route';
import { jsonPieces } from '../../platform/json-pieces';
import type { Bucket } from '../../platform/storage';
import type { Reply } from '../../shared/api/contract';
import { t } from '../../shared/i18n/translate';
import { EXPORT_JSON_BYTES } from '../../shared/limits';
import { requireAccount } from '../auth/accounts';
import { EXPORT_NAME, storeArchive } from './archive-files';
import { DECLARATIONS } from './declarations';

/** A piece for each message would cost the zip's compressor a trip to its thread each. */
const CHUNK_LENGTH = 64 * 1024;
/**
 * Media gains nothing by it. But an entry's size is written after it, so a reader that streams can
 * find the end only of a compressed one.
 */
const COMPRESSION = { media: 1, text: 6 };

async function openExport({ id, role }: Caller, now: Date): Promise<object> {
  const owner = { id, role, email: (await requireAccount(id)).email };
  const parts = await Promise.all(
    DECLARATIONS.map((each) =>
      Promise.resolve(typeof each.export === 'string' ? {} : each.export(owner, now)),
    ),
  );
  return Object.assign({ exported_at: now.toISOString() }, ...parts) as object;
}

async function* exportText(caller: Caller, now: Date): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of jsonPieces(await openExport(caller, now))) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

const exportJson = route('GET /v1/account/export', async ({ caller, now }) => {
  let text = '';
  let bytes = 0;
  for await (const chunk of exportText(caller, now)) {
    text += chunk;
    bytes += Buffer.byteLength(chunk);
    if (bytes > EXPORT_JSON_BYTES) {
      const detail = t(
        'This download is over the limit of {megabytes} MB. You can get all your data from {url}.',
        {
          megabytes: EXPORT_JSON_BYTES / 1024 / 1024,
          url: '/v1/account/export/archive',
        },
      );
      throw new ApiError(413, 'too_large', detail);
    }
  }
  return JSON.parse(text) as Reply<'GET /v1/account/export'>;
});

const exportArchive = route('GET /v1/account/export/archive', async ({ caller, now }) => {
  const { ZipFile } = await import('yazl');
  const files = await Promise.all(DECLARATIONS.flatMap((each) => each.files?.(caller.id) ?? []));
  function zip(storage: Bucket) {
    const archive = new ZipFile();
    const output = archive.outputStream as Readable;
    // yazl passes no source's failure on, and would wait for ever.
    const fail = (error: Error) => output.destroy(error);
    const add = (name: string, compressionLevel: number, open: () => Readable) =>
      archive.addReadStreamLazy(name, { compressionLevel, mtime: now }, (give) =>
        give(null, open().on('error', fail)),
      );
    archive.on('error', fail);
    for (const { name, object } of files.flat()) {
      add(name, COMPRESSION.media, () => storage.file(object).createReadStream());
    }
    add(`${EXPORT_NAME}.json`, COMPRESSION.text, () => Readable.from(exportText(caller, now)));
    archive.end();
    return output;
  }
  return storeArchive(caller.id, zip, now);
});

export const exportRoutes = [exportJson, exportArchive];
