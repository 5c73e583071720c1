import type { Profile } from '../../../functions/src/members/profiles/profile';
import { MEGABYTE } from '../../../functions/src/shared/limits';
import { CommandError, progress } from '../../local/output';
import { startDataSuite } from '../shared/data-suite';
import { numberOption, textOption } from '../shared/options';
import { fine, machine, table, whole } from '../shared/report';

const TOWN = 150;
/** Several groups, and still few enough to pair all at once. */
const REGION = 1600;
const ON_EMULATOR = 2000;

const percent = (share: number) => `${fine(100 * share)}%`;
const newcomer = (profile: Profile) => ({ profile, ruledOut: [], weeksWaited: Infinity });

async function measureInMemory(members: number) {
  const { runInMemory } = await import('./in-memory');
  const { compare } = await import('./optimum');
  const { member } = await import('../matching/population');
  const { countryMember, withMoreMen } = await import('./population');
  const now = new Date();

  progress(`Pairing ${whole(members)} members in memory…`);
  const inCountry = (index: number) => withMoreMen(countryMember(index));
  const run = await runInMemory(members, (index) => newcomer(inCountry(index)), now);
  const scale = {
    members,
    cpuSeconds: run.cpuSeconds,
    loadsEach: run.loaded / members,
    peakMb: (process.resourceUsage().maxRSS * 1024) / MEGABYTE,
    share: (2 * run.couples.length) / members,
    shareWithinGroups: (2 * run.withinGroups) / members,
  };

  progress('Comparing with the exact optimum…');
  async function checked(size: number, profileAt: (index: number) => Profile) {
    const profiles = Array.from({ length: size }, (_, index) => profileAt(index));
    const { couples } = await runInMemory(size, (index) => newcomer(profiles[index]!), now);
    return { members: size, ...compare(couples, profiles, now) };
  }
  const town = await checked(TOWN, (index) => withMoreMen(member(index)));
  const isExact =
    town.run.pairs === town.optimum.pairs && town.run.meanScore === town.optimum.meanScore;
  if (!isExact) process.exitCode = 1;
  const comparisons = [town, await checked(REGION, inCountry)];

  const cell = ({ pairs, meanScore }: typeof town.run) => `${whole(pairs)} (${fine(meanScore)})`;
  const report = [
    `In memory, with no database: ${whole(members)} members took ${fine(scale.cpuSeconds)} s of processor time, and the process at most ${whole(scale.peakMb)} MB. ` +
      `${percent(scale.share)} were introduced, ${percent(scale.shareWithinGroups)} within their own group. A member was loaded ${fine(scale.loadsEach)} times on average.`,
    table(
      ['Pairs (mean score)', 'A run', 'Exact optimum', 'Best fit first, greedily'],
      comparisons.map(({ members: size, run: own, optimum, greedy }) => [
        `${whole(size)} members`,
        ...[own, optimum, greedy].map(cell),
      ]),
    ),
  ];
  return { figures: { scale, comparisons }, report };
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const only = textOption(args, 'only');
  if (only !== undefined && only !== 'memory' && only !== 'emulator')
    throw new CommandError('--only takes memory or emulator.');
  const members = numberOption(args, 'members', 100_000, 2);
  if (only !== 'memory') await startDataSuite();

  const sections = [machine()];
  const inMemory = only === 'emulator' ? undefined : await measureInMemory(members);
  sections.push(...(inMemory?.report ?? []));
  let emulator;
  if (only !== 'memory') {
    progress('Running the weekly job on the emulator…');
    const { measureOnEmulator } = await import('./on-emulator');
    emulator = await measureOnEmulator(Math.min(members, ON_EMULATOR));
    sections.push(
      `On the emulator: ${whole(emulator.members)} members took ${fine(emulator.seconds)} s, and ${percent(emulator.share)} were introduced. ` +
        `Each member cost ${fine(emulator.readsEach)} reads and ${fine(emulator.writesEach)} writes, before their email was sent.`,
    );
  }
  console.log(sections.join('\n\n'));
  if (json) console.log(JSON.stringify({ ...inMemory?.figures, emulator }));
}
