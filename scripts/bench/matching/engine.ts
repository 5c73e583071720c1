import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { measureImpact } from '../../../functions/src/dating/matching/circle/filter-impact';
import { countCircle } from '../../../functions/src/dating/matching/circle/search-circle';
import { viewpointOf } from '../../../functions/src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../functions/src/dating/matching/feed/rank-feed';
import { PoolSearch } from '../../../functions/src/dating/pool/pool-search';
import { PoolTable } from '../../../functions/src/dating/pool/pool-table';
import { Seeker } from '../../../functions/src/dating/pool/seeker';
import { encodeRow } from '../../../functions/src/members/profiles/pool-row';
import type { Profile } from '../../../functions/src/members/profiles/profile';
import { OPEN_FILTERS } from '../../../functions/src/shared/filters';
import type { FeedOrder } from '../../../functions/src/shared/options';
import { median } from '../shared/statistics';
import { member, memberId, relations, viewer } from './population';

export const ROWS = 1_000_000;
/** Rows repeat after this many, which is far more than a branch predictor can remember. */
export const DISTINCT_ROWS = 100_000;
const WARM_UPS = 5;
const RUNS = 21;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function bytesInUse(): number {
  // The second collection frees the buffers that the first found dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const WORDS_PER_ROW = 8;

/** The yardstick: reading 32 bytes for each member, about as many as filters can test. */
function barePass(words: Int32Array, rows: number): number {
  let sum = 0;
  for (let at = 0; at < rows * WORDS_PER_ROW; at += WORDS_PER_ROW) {
    const first = words[at]! ^ words[at + 1]! ^ words[at + 2]! ^ words[at + 3]!;
    sum ^= first ^ words[at + 4]! ^ words[at + 5]! ^ words[at + 6]! ^ words[at + 7]!;
  }
  return sum;
}

/** Takes the tasks in turn, so that a busy moment on the machine slows them all alike. */
function timeEach<Name extends string>(tasks: Record<Name, () => unknown>): Record<Name, number> {
  const timed = Object.entries<() => unknown>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let run = -WARM_UPS; run < RUNS; run++) {
    for (const { task, times } of timed) {
      const started = performance.now();
      task();
      if (run >= 0) times.push(performance.now() - started);
    }
  }
  const medians = timed.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

function fillTable(): PoolTable {
  const rows = Array.from({ length: DISTINCT_ROWS }, (_, index) => encodeRow(member(index)));
  const table = new PoolTable(ROWS);
  for (let index = 0; index < ROWS; index++) table.set(memberId(index), rows[index % rows.length]!);
  return table;
}

export function measureEngine() {
  const before = bytesInUse();
  const table = fillTable();
  const megabytes = (bytesInUse() - before) / 1e6;

  const words = Int32Array.from({ length: ROWS * WORDS_PER_ROW }, (_, index) => index);
  const now = new Date();
  const list = relations(ROWS);
  const usual = viewer(1);
  const open = { ...usual, filters: OPEN_FILTERS };
  const page = (profile: Profile, order?: FeedOrder) =>
    rankFeed(
      table,
      { ...viewpointOf(profile, now), relations: list },
      { list: 'ideal', order, limit: 10, offset: 0 },
    );
  const ms = timeEach({
    bare: () => barePass(words, ROWS),
    count: () => countCircle(new PoolSearch(table, new Seeker(usual, now)), []),
    impact: () => measureImpact(new PoolSearch(table, new Seeker(usual, now)), []),
    page: () => page(usual),
    openCount: () => countCircle(new PoolSearch(table, new Seeker(open, now)), []),
    openPage: () => page(open),
    recommended: () => page(usual, 'recommended'),
    openRecommended: () => page(open, 'recommended'),
  });
  const ranked = { page: page(usual).total, openPage: page(open).total };
  const counted = countCircle(new PoolSearch(table, new Seeker(usual, now)), []);
  return { rows: table.size, megabytes, ms, ranked, counted };
}

export type EngineFigures = ReturnType<typeof measureEngine>;
