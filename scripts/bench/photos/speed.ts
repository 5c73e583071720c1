import { randomBytes, randomUUID } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { provisionAccount } from '../../../functions/src/members/auth/provision-account';
import { findMatches } from '../../../functions/src/members/fingerprints/find-matches';
import { ROW_BYTES } from '../../../functions/src/members/fingerprints/hash-table';
import { appearanceOf } from '../../../functions/src/members/fingerprints/image/appearance';
import { PHOTO_INDEX, photoIndex } from '../../../functions/src/members/fingerprints/photo-index';
import { processImage } from '../../../functions/src/members/media/process-image';
import { storeUpload } from '../../../functions/src/members/media/store-upload';
import { randomId } from '../../../functions/src/platform/ids';
import { rebuildReplica } from '../../../functions/src/platform/replica/rebuild';
import { median } from '../shared/statistics';
import { storeWithoutFingerprint } from './baseline';

/** Uploads that are left out, while the code is being compiled. */
const WARM_UP = 3;

function* inventedRows(count: number) {
  const bytes = randomBytes(count * ROW_BYTES);
  for (let at = 0; at < bytes.length; at += ROW_BYTES)
    yield { id: randomId(), bytes: bytes.subarray(at, at + ROW_BYTES) };
}

async function megabytesInUse(): Promise<number> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  collect();
  // Buffers are freed a moment after they are collected.
  await sleep(200);
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function measureLookUps(memberId: number, photos: Buffer[]) {
  const [times, scans, stalls]: [number[], number[], number[]] = [[], [], []];
  for (const photo of photos) {
    const fresh = await appearanceOf((await processImage(photo, 'image')).thumbnail);
    if (!fresh) continue;
    const delays = monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
    times.push(await timed(() => findMatches(memberId, fresh, new Date())));
    delays.disable();
    stalls.push(delays.max / 1e6);
    const table = await photoIndex.read();
    scans.push(await timed(() => table.candidatesFor(fresh.keypoints)));
  }
  return { lookUpMs: median(times), scanMs: median(scans), stallMs: median(stalls) };
}

/** Among `size` invented fingerprints, whose hashes are random. */
export async function measureSpeed(photos: Buffer[], size: number) {
  await rebuildReplica({ ...PHOTO_INDEX, readSource: () => Readable.from(inventedRows(size)) });
  const before = await megabytesInUse();
  const loadMs = await timed(photoIndex.read);
  const memoryMb = (await megabytesInUse()) - before;

  const newMember = () => provisionAccount(`${randomUUID()}@example.com`, 'user', new Date());
  const [withIt, without]: [number[], number[]] = [[], []];
  for (const file of [...photos.slice(0, WARM_UP), ...photos]) {
    const [one, other] = [await newMember(), await newMember()];
    withIt.push(await timed(() => storeUpload({ id: one }, { file }, new Date(), async () => {})));
    without.push(await timed(() => storeWithoutFingerprint(other, file, new Date())));
  }
  const measured = (times: number[]) => times.slice(-photos.length);
  return {
    loadMs,
    memoryMb,
    ...(await measureLookUps(await newMember(), photos)),
    uploadMs: median(measured(withIt)),
    baselineMs: median(measured(without)),
    slowdown: median(measured(withIt.map((ms, index) => ms / without[index]!))) - 1,
  };
}
