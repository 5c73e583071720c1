import { setTimeout as sleep } from 'node:timers/promises';
import { updateProfile } from '../../../functions/src/members/profiles/profile-store';
import { formatLifestyleFilters } from '../../../functions/src/shared/lifestyle-json';
import { progress } from '../../local/output';
import { median } from '../shared/statistics';
import { type Instance, type Sample, withInstance } from './instance';
import { CENTRE, decisionsAt, memberId, VIEWER_FILTERS } from './population';
import { seedDecisions, seedMembers, signInViewer, type Viewer } from './seed';

const SAMPLES = 11;
const BASELINE_SAMPLES = 3;
const WARM_UPS = 40;
const EDIT_EVERY_MS = 200;
/** Longer than the log's overlap, which is then as full, or as empty, as it will get. */
const SETTLE_MS = 6000;

const { age_min, age_max, radius_km, genders } = VIEWER_FILTERS;
const circle = { age_min, age_max, radius_km, genders, lat0: CENTRE.lat, lon0: CENTRE.lon };
const PATHS = {
  count: `/v1/search/count?${new URLSearchParams([
    ...Object.entries(circle).map(([name, value]) => [name, String(value)]),
    ['lifestyle_filters_json', formatLifestyleFilters(VIEWER_FILTERS)],
  ]).toString()}`,
  feed: '/v1/matches/search?limit=10',
  recommended: '/v1/matches/search?limit=10&order=recommended',
};

/** The median time and the most reads. Every reply must have found the same number of people. */
function summarise(samples: Sample[]) {
  const found = new Set(samples.map(({ body }) => Number(body.count ?? body.total)));
  if (found.size !== 1) throw new Error(`Replies disagree: ${[...found].join(', ')}.`);
  return {
    ms: median(samples.map(({ ms }) => ms)),
    reads: Math.max(...samples.map(({ reads }) => reads)),
    found: [...found][0],
  };
}

/** Takes each viewer out of the list, so that every request is that viewer's first. */
async function series(instance: Instance, unused: Viewer[], times: number, path: string) {
  const samples: Sample[] = [];
  for (const { init } of unused.splice(0, times)) {
    samples.push(await instance.request(path, init));
    await sleep(EDIT_EVERY_MS / 2);
  }
  return summarise(samples);
}

async function sample(instance: Instance, unused: Viewer[], times: number) {
  return {
    count: await series(instance, unused, times, PATHS.count),
    feed: await series(instance, unused, times, PATHS.feed),
  };
}

/** Edits that change a row but no search result, so that replies can still be compared. */
async function whileEditing<T>(members: number, work: () => Promise<T>): Promise<T> {
  const edits: Promise<unknown>[] = [];
  const timer = setInterval(() => {
    const personality_planning = edits.length % 100;
    edits.push(
      updateProfile({ id: memberId(edits.length % members) }, new Date(), (profile) => ({
        ...profile,
        answers: { ...profile.answers, personality_planning },
      })),
    );
  }, EDIT_EVERY_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await Promise.all(edits);
  }
}

function measureOurs(members: number, [regular, ...unused]: Viewer[]) {
  return withInstance('ours', async (instance) => {
    const keepWarm = async () => {
      const until = performance.now() + SETTLE_MS;
      for (let made = 0; made < WARM_UPS || performance.now() < until; made++) {
        await instance.request(made % 2 ? PATHS.count : PATHS.feed, regular?.init);
        await sleep(SETTLE_MS / WARM_UPS / 2);
      }
    };
    const cold = summarise([await instance.request(PATHS.feed, regular?.init)]);
    await keepWarm();
    const quiet = await sample(instance, unused, SAMPLES);
    const recommended = await series(instance, unused, SAMPLES, PATHS.recommended);
    const edited = await whileEditing(members, () =>
      keepWarm().then(() => sample(instance, unused, SAMPLES)),
    );
    return { cold, quiet: { ...quiet, recommended }, edited };
  });
}

async function measureSize(members: number, viewers: Viewer[]) {
  await seedDecisions(viewers, members);
  const ours = await measureOurs(members, viewers);
  progress('Measuring the baseline…');
  const baseline = await withInstance('baseline', (instance) =>
    sample(instance, [...viewers], BASELINE_SAMPLES),
  );
  for (const call of ['count', 'feed'] as const) {
    const found = [baseline, ours.quiet, ours.edited].map((figures) => figures[call].found);
    if (new Set(found).size > 1) throw new Error(`The ${call}s disagree: ${found.join(', ')}.`);
  }
  return { members, decisions: decisionsAt(members), baseline, ...ours };
}
export type SizeFigures = Awaited<ReturnType<typeof measureSize>>;

/** Grows one community through the sizes, which must rise. */
export async function measureRequests(sizes: number[]): Promise<SizeFigures[]> {
  const viewers = await withInstance('ours', async (instance) => {
    const all: Viewer[] = [];
    while (all.length < 1 + 5 * SAMPLES) all.push(await signInViewer(instance));
    return all;
  });
  const figures: SizeFigures[] = [];
  for (const members of sizes) {
    progress(`Seeding ${members} members…`);
    await seedMembers(figures.at(-1)?.members ?? 0, members);
    progress('Measuring…');
    figures.push(await measureSize(members, viewers));
  }
  return figures;
}
