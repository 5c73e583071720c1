import { availableParallelism } from 'node:os';
import sharp from 'sharp';
import { encodeRow, HashTable } from '../../../functions/src/members/fingerprints/hash-table';
import {
  type Appearance,
  appearanceOf,
} from '../../../functions/src/members/fingerprints/image/appearance';
import {
  compare,
  fingerprintOf,
  isSamePhoto,
} from '../../../functions/src/members/fingerprints/image/fingerprint';
import { processImage } from '../../../functions/src/members/media/process-image';
import { CommandError, progress } from '../../local/output';
import { EDITS, HARDER_EDITS } from './edits';
import { checksumOf, openPhoto } from './folder';
import { beforeWall, FIGURES } from './same-wall';

const COPY_QUALITY = 55;
/** Each photo also gets the strict check alone against this many others, to show its margin. */
const MOST_COMPARED = 500;

interface Original {
  path: string;
  thumbnail: Buffer;
  fingerprint: Buffer | null;
}

async function inParallel<T>(items: T[], work: (item: T, index: number) => Promise<void>) {
  const waiting = items.entries();
  const worker = async () => {
    for (const [index, item] of waiting) await work(item, index);
  };
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, worker));
}

const uploaded = async (file: Buffer) =>
  appearanceOf((await processImage(file, 'image')).thumbnail);

/** The same picture in two files counts once. */
async function readOriginals(paths: string[]): Promise<Original[]> {
  const byChecksum = new Map<string, Original>();
  await inParallel(paths, async (path) => {
    const photo = await openPhoto(path);
    if (!photo) return;
    const appearance = await appearanceOf(photo.thumbnail);
    const fingerprint = appearance && fingerprintOf(appearance);
    byChecksum.set(checksumOf(photo), { path, thumbnail: photo.thumbnail, fingerprint });
  });
  return [...byChecksum.values()].sort((a, b) => a.path.localeCompare(b.path));
}

/** Both passes of a look-up, with the fingerprints in memory instead of in Firestore. */
function lookUpAmong(originals: Original[]) {
  const table = new HashTable();
  for (const [index, { fingerprint }] of originals.entries()) {
    if (fingerprint) table.set(index + 1, encodeRow(index + 1, fingerprint));
  }
  return (fresh: Appearance | null) => {
    if (!fresh) return { candidates: [], matches: [] };
    const found = table.candidatesFor(fresh.keypoints);
    const candidates = found.map(({ photoId }) => originals[photoId - 1]!);
    const matches = candidates.filter((each) => isSamePhoto(compare(each.fingerprint!, fresh)));
    return { candidates, matches };
  };
}
type LookUp = ReturnType<typeof lookUpAmong>;

async function measureCopies(originals: Original[], edits: typeof EDITS, lookUp: LookUp) {
  const found = new Map(Object.keys(edits).map((name) => [name, 0]));
  let wrong = 0;
  await inParallel(originals, async (original) => {
    const photo = (await openPhoto(original.path))!;
    for (const [name, edit] of Object.entries(edits)) {
      const copy = (await edit(sharp(photo.full), photo)).jpeg({ quality: COPY_QUALITY });
      const { matches } = lookUp(await uploaded(await copy.toBuffer()));
      if (matches.includes(original)) found.set(name, found.get(name)! + 1);
      wrong += matches.filter((each) => each !== original).length;
    }
  });
  const shares = [...found].map(([name, count]) => [name, count / originals.length] as const);
  const all = shares.reduce((sum, [, share]) => sum + share, 0) / shares.length;
  return { all, byEdit: Object.fromEntries(shares), wrong };
}

async function measurePairs(originals: Original[], lookUp: LookUp) {
  const matched = new Set<string>();
  let [passedFirst, closest] = [0, null as number | null];
  for (const [index, original] of originals.entries()) {
    const fresh = await appearanceOf(original.thumbnail);
    if (!fresh) continue;
    const { candidates, matches } = lookUp(fresh);
    passedFirst += candidates.filter((each) => each !== original).length;
    for (const other of matches.filter((each) => each !== original))
      matched.add([original.path, other.path].sort().join(' and '));
    const following = [...originals.slice(index + 1), ...originals.slice(0, index)];
    for (const other of [...candidates, ...following.slice(0, MOST_COMPARED)]) {
      const comparison =
        other !== original && other.fingerprint && compare(other.fingerprint, fresh);
      if (comparison) closest = Math.min(closest ?? 1, comparison.difference);
    }
  }
  const count = (originals.length * (originals.length - 1)) / 2;
  return { count, matched: [...matched], firstPassRate: passedFirst / (2 * count || 1), closest };
}

async function measureWalls(originals: Original[]) {
  const differences: number[] = [];
  let matched = 0;
  await inParallel(originals.length < 3 ? [] : originals, async ({ thumbnail: wall }, index) => {
    const size = await sharp(wall).metadata();
    const people = [1, 2].map((ahead) => originals[(index + ahead) % originals.length]!.thumbnail);
    for (const figure of Object.values(FIGURES)) {
      const [one, other] = await Promise.all(
        people.map(async (person) => uploaded(await beforeWall(wall, size, person, figure))),
      );
      if (!one || !other) continue;
      const comparison = compare(fingerprintOf(one), other);
      differences.push(comparison?.difference ?? 1);
      if (isSamePhoto(comparison)) matched++;
    }
  });
  return { count: differences.length, matched, closest: Math.min(1, ...differences) };
}

/** The harder copies and the walls are made from `sampleSize` photos, spread over the folder. */
export async function measureAccuracy(paths: string[], sampleSize: number) {
  progress(`Reading ${paths.length} files…`);
  const originals = await readOriginals(paths);
  if (originals.length === 0) throw new CommandError('That folder has no photos.');
  const every = Math.ceil(originals.length / sampleSize);
  const sample = originals.filter((_, index) => index % every === 0);
  const lookUp = lookUpAmong(originals);
  progress(`Matching copies of ${originals.length} photos…`);
  return {
    photos: originals.length,
    skipped: paths.length - originals.length,
    plain: originals.filter(({ fingerprint }) => !fingerprint).length,
    copies: await measureCopies(originals, EDITS, lookUp),
    harder: await measureCopies(sample, HARDER_EDITS, lookUp),
    pairs: await measurePairs(originals, lookUp),
    walls: await measureWalls(sample),
  };
}
export type Accuracy = Awaited<ReturnType<typeof measureAccuracy>>;
