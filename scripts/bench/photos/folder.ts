import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type ProcessedImage,
  processImage,
} from '../../../functions/src/members/media/process-image';
import { sniffFormat } from '../../../functions/src/members/media/sniff-format';
import { ApiError } from '../../../functions/src/platform/errors';
import { MEDIA } from '../../../functions/src/shared/limits';
import { CommandError } from '../../local/output';

/** Subfolders too, but not hidden files, among which systems keep their own previews. */
export function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new CommandError(`--data takes a folder of photos, and ${folder} is not a folder.`);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.split(/[/\\]/).some((part) => part.startsWith('.')))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** As an upload would store it. Null for a file that is no photo, or that an upload would refuse. */
export async function openPhoto(path: string): Promise<ProcessedImage | null> {
  if (statSync(path).size > MEDIA.bytes) return null;
  const bytes = readFileSync(path);
  const format = sniffFormat(bytes);
  if (format === null || format === 'video') return null;
  return processImage(bytes, format).catch((error: unknown) => {
    if (error instanceof ApiError) return null;
    throw error;
  });
}

export const checksumOf = ({ full }: ProcessedImage) =>
  createHash('sha256').update(full).digest('hex');
