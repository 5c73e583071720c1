import { parse } from 'node:querystring';
import type { Request } from 'express';
import { t } from '../../shared/i18n/translate';
import { BODY_BYTES } from '../../shared/limits';
import { ApiError, invalid } from '../errors';

/** Cloud Functions has read the body before our code runs; a plain Node server has not. */
export async function readBytes(request: Request, max: number, tooLarge: string): Promise<Buffer> {
  const { rawBody } = request as { rawBody?: Buffer };
  const chunks: Buffer[] = [];
  let size = 0;
  // An oversized body is read to its end, or the client would see a reset instead of the refusal.
  for await (const chunk of rawBody ? [rawBody] : (request as AsyncIterable<Buffer>)) {
    size += chunk.length;
    if (size <= max) chunks.push(chunk);
  }
  if (size > max) throw new ApiError(413, 'too_large', tooLarge);
  return rawBody ?? Buffer.concat(chunks);
}

/**
 * A repeated key becomes a list. The result has no prototype, so `__proto__` is a key like any other.
 * By default all keys after the first 1,000 would be dropped in silence; the request's size limits them.
 */
export const parseForm = (text: string) => parse(text, '&', '=', { maxKeys: 0 });

/** JSON can spell half of a surrogate pair, which Firestore cannot store. */
const mendText = (_key: string, value: unknown) =>
  typeof value === 'string' ? value.toWellFormed() : value;

function parseJsonObject(text: string): unknown {
  let body: unknown;
  try {
    body = JSON.parse(text, mendText);
  } catch {
    throw invalid({ body: 'The body is not valid JSON.' });
  }
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  throw invalid({ body: 'The body must be a JSON object.' });
}

function decodeUtf8(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
  } catch {
    throw invalid({ body: 'The body must be UTF-8 text.' });
  }
}

export async function readBody(request: Request, allowsNull = false): Promise<unknown> {
  const tooLarge = t('The limit for a request body is {size} KB.', { size: BODY_BYTES / 1024 });
  const text = decodeUtf8(await readBytes(request, BODY_BYTES, tooLarge));
  if (text === '' || (allowsNull && text === 'null')) return {};
  // curl labels JSON as a form unless told otherwise. Read as one, it would save nothing and succeed.
  const isForm = request.is('urlencoded') && !/^[{[]/.test(text);
  return isForm ? parseForm(text) : parseJsonObject(text);
}
