import { accounts } from '../../../functions/src/members/auth/accounts';
import { loadProfile, updateProfile } from '../../../functions/src/members/profiles/profile-store';
import { ageOn } from '../../../functions/src/shared/age';
import { progress } from '../../local/output';
import { type Instance, type Sample, withInstance } from '../matching/instance';
import { signInViewer, type Viewer } from '../matching/seed';
import { median } from '../shared/statistics';
import { type Person, person, seedPeople } from './population';

const SAMPLES = 11;
const EDITS_BETWEEN_PAGES = 5;

interface Search {
  query: string;
  /** Says again, the slow way, whom the query must find. */
  finds: (person: Person) => boolean;
}

const searches = (size: number): Search[] => [
  { query: 'limit=100', finds: () => true },
  { query: 'limit=500', finds: () => true },
  { query: `offset=${Math.floor(size / 100) * 100 - 100}`, finds: () => true },
  {
    query: 'name=HLOE',
    finds: ({ profile }) => /hlo[eé]/i.test(profile?.answers.display_name ?? ''),
  },
  { query: 'email=77@MAIL', finds: ({ account }) => account.email.includes('77@mail') },
  {
    query: 'ip=100.25',
    finds: ({ account }) => account.last_login_ip?.includes('100.25') ?? false,
  },
  {
    query: 'gender=Woman&age=30',
    finds: ({ profile }) =>
      profile?.answers.gender === 'Woman' && ageOn(profile.answers.dob ?? '', new Date()) === 30,
  },
];

interface Figures {
  request: string;
  total: number;
  rows: number;
  /** The most of any sample. */
  reads: number;
  /** The median. */
  ms: number;
}

function summarise(request: string, samples: Sample[], total: number): Figures {
  const wrong = samples.find(({ body }) => body.total !== total);
  if (wrong) throw new Error(`${request} found ${String(wrong.body.total)}, not ${total}.`);
  return {
    request,
    total,
    rows: (samples[0]!.body.items as unknown[]).length,
    reads: Math.max(...samples.map(({ reads }) => reads)),
    ms: median(samples.map(({ ms }) => ms)),
  };
}

async function rename(people: Person[], suffix: string): Promise<void> {
  for (const { account } of people) {
    await updateProfile(account, new Date(), (profile) => ({
      ...profile,
      answers: { ...profile.answers, display_name: `Renamed ${suffix}` },
    }));
  }
}

async function measure({ request }: Instance, { init }: Viewer, everyone: Person[], size: number) {
  const page = (query: string) => request(`/v1/admin/users?${query}`, init);
  async function series(query: string, before?: (round: number) => Promise<void>) {
    const samples: Sample[] = [];
    for (let round = 0; round < SAMPLES; round++) {
      await before?.(round);
      samples.push(await page(query));
    }
    return samples;
  }

  const cold = summarise('limit=100, cold instance', [await page('limit=100')], everyone.length);
  const warm: Figures[] = [];
  for (const { query, finds } of searches(size)) {
    warm.push(summarise(query, await series(query), everyone.filter(finds).length));
  }
  const edited = everyone.slice(0, EDITS_BETWEEN_PAGES);
  const samples = await series('limit=100', (round) => rename(edited, String(round)));
  warm.push(summarise(`limit=100, after ${edited.length} renames`, samples, everyone.length));
  return { cold, warm };
}

export async function measureUsersTable(size: number) {
  const viewer = await withInstance('ours', signInViewer);
  // The viewer, and the staff that every suite starts with.
  const staff = await Promise.all(
    (await accounts.get()).docs.map(async (found) => ({
      account: found.data(),
      profile: await loadProfile(found.data().id),
    })),
  );
  const now = Date.now();
  const people = Array.from({ length: size - staff.length }, (_, index) => person(index, now));

  progress(`Seeding ${size} accounts…`);
  await seedPeople(people);
  progress('Measuring…');
  const everyone = [...people, ...staff];
  return withInstance('ours', (instance) => measure(instance, viewer, everyone, size));
}
