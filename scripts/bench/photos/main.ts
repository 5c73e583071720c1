import sharp from 'sharp';
import { MOST_DIFFERENCE } from '../../../functions/src/members/fingerprints/image/fingerprint';
import { drawTexture } from '../../../functions/src/operations/local/demo/texture';
import { progress } from '../../local/output';
import { DATA_EMULATORS } from '../../local/plan';
import { startDataSuite } from '../shared/data-suite';
import { numberOption, textOption } from '../shared/options';
import { fine, machine, table, whole } from '../shared/report';
import type { Accuracy } from './accuracy';

const TARGETS = { copiesFound: 0.95, slowdown: 0.2 };
const TIMED_UPLOADS = 30;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const rounded = (value: number | null | undefined, digits = 4) =>
  value == null ? null : Number(value.toFixed(digits));

/** At the size to which the site shrinks a phone's photo before sending it. Paintings fill any gap. */
async function photosToUpload(paths: string[]): Promise<Buffer[]> {
  const { openPhoto } = await import('./folder');
  const photos: Buffer[] = [];
  for (let index = 0; photos.length < TIMED_UPLOADS; index++) {
    const path = paths[index];
    const source = path ? (await openPhoto(path))?.full : Buffer.from(drawTexture(index));
    if (source)
      photos.push(await sharp(source).resize(1080, 1440).jpeg({ quality: 90 }).toBuffer());
  }
  return photos;
}

function printAccuracy({ photos, skipped, plain, copies, harder, pairs, walls }: Accuracy): void {
  const rows = ({ byEdit, all }: Accuracy['copies']) =>
    [...Object.entries(byEdit), ['All', all] as const].map(([name, share]) => [
      name,
      percent(share),
    ]);
  const closest = (value: number | null) =>
    value === null ? 'None could even be aligned.' : `The closest differ by ${value.toFixed(2)}.`;
  console.log(
    [
      `${photos} photos, of which ${plain} are too plain and so count as missed. ${skipped} other files were repeats or no photos.`,
      table(['Copy', 'Found'], rows(copies)),
      table(['Harder copy', 'Found'], rows(harder)),
      `Two photos match when their worst part differs by at most ${MOST_DIFFERENCE}.`,
      `${pairs.matched.length} of ${whole(pairs.count)} pairs of different photos match. ${closest(pairs.closest)}`,
      ...pairs.matched,
      `${copies.wrong + harder.wrong} copies match another photo than their own.`,
      `${walls.matched} of ${walls.count} pairs of figures in front of one wall match. ${closest(walls.closest)}\n`,
    ].join('\n\n'),
  );
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const folder = textOption(args, 'data');
  const size = numberOption(args, 'photos', 500_000, 1);
  const sampleSize = numberOption(args, 'harder', 60, 1);
  await startDataSuite(DATA_EMULATORS);
  const paths = folder === undefined ? [] : (await import('./folder')).filesIn(folder);

  progress(`Timing uploads among ${whole(size)} photos…`);
  const speed = await (await import('./speed')).measureSpeed(await photosToUpload(paths), size);
  const accuracy =
    folder === undefined
      ? null
      : await (await import('./accuracy')).measureAccuracy(paths, sampleSize);

  if (accuracy) printAccuracy(accuracy);
  else console.log('Give a folder of photos as --data to measure how many copies are found.\n');
  const figures = [
    ['A look-up, with its reads', `${fine(speed.lookUpMs)} ms`],
    ['Its first pass, in memory', `${fine(speed.scanMs)} ms`],
    ['Its longest stall of other requests', `${fine(speed.stallMs)} ms`],
    ['The index in memory', `${whole(speed.memoryMb)} MB`],
    ['Loading the index, once per instance', `${whole(speed.loadMs)} ms`],
    ['An upload without fingerprints', `${whole(speed.baselineMs)} ms`],
    ['An upload', `${whole(speed.uploadMs)} ms`],
    ['Slower by', percent(speed.slowdown)],
  ];
  console.log(`${machine()}\n\n${table([`Among ${whole(size)} photos`, 'Median'], figures)}`);

  const isInaccurate =
    accuracy && (accuracy.copies.all < TARGETS.copiesFound || accuracy.pairs.matched.length > 0);
  if (isInaccurate || speed.slowdown > TARGETS.slowdown) process.exitCode = 1;
  const result = {
    copies_found: rounded(accuracy?.copies.all),
    false_pairs: accuracy?.pairs.matched.length ?? null,
    index_photos: size,
    lookup_ms: rounded(speed.lookUpMs, 1),
    lookup_stall_ms: rounded(speed.stallMs, 1),
    lookup_memory_mb: rounded(speed.memoryMb, 1),
    index_load_ms: rounded(speed.loadMs, 0),
    upload_slowdown: rounded(speed.slowdown),
    accuracy,
  };
  if (json) console.log(JSON.stringify(result));
}
