import { RATES } from '../../../functions/src/shared/limits';
import { CommandError, progress } from '../../local/output';
import { DATA_EMULATORS } from '../../local/plan';
import { startServer } from '../load/servers';
import { startDataSuite } from '../shared/data-suite';
import { call } from '../shared/members';
import { numberOption, textOption } from '../shared/options';
import { fine, machine, table, whole } from '../shared/report';
import { percentile } from '../shared/statistics';
import { runTrial } from './trial';

async function ownSite() {
  await startDataSuite(DATA_EMULATORS);
  const { provisionAccount } =
    await import('../../../functions/src/members/auth/provision-account');
  const [member, moderator] = ['member@example.com', 'moderator@example.com'];
  await provisionAccount(member, 'user', new Date());
  await provisionAccount(moderator, 'moderator', new Date());
  const { origin } = await startServer({
    SIGN_IN_LINKS_PER_IP: String(RATES.linksPerIp.max),
    SIGN_IN_LINKS_OVERALL: String(RATES.linksOverall.max),
  });
  return { origin, member, moderator };
}

async function runningSite(address: string) {
  const url = URL.parse(address);
  if (!url || !['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname))
    throw new CommandError('--site takes a site on this machine, such as http://127.0.0.1:5000.');
  const { origin } = url;
  const accounts = await call<{ email: string; label: string }[]>(origin, {
    method: 'GET',
    path: '/local/accounts',
  });
  const [member, moderator] = ['Demo member', 'Moderator'].map(
    (wanted) => accounts.find(({ label }) => label === wanted)?.email,
  );
  if (!member || !moderator) throw new CommandError('That site has no demo community.');
  return { origin, member, moderator };
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const guests = numberOption(args, 'guests', 60, 1);
  const requests = numberOption(args, 'requests', 2500, 1);
  const address = textOption(args, 'site');
  const site = await (address ? runningSite(address) : ownSite());

  progress('Using up the limits, then signing in through the flood…');
  const { flood, visits } = await runTrial({ ...site, guests, requests });

  const rows = [...new Set(visits.map(({ who }) => who))].map((name) => {
    const own = visits.filter(({ who }) => who === name);
    const times = own.map(({ seconds }) => seconds);
    return [
      name,
      `${own.filter(({ problem }) => !problem).length} of ${own.length}`,
      whole(own.filter(({ neededProof }) => neededProof).length),
      fine(percentile(times, 0.5)),
      fine(Math.max(...times)),
    ];
  });
  const answers = Object.entries(flood).map(([status, count]) => `${whole(count)} × ${status}`);
  const problems = visits.flatMap(({ who, problem }) => (problem ? `${who}: ${problem}` : []));
  console.log(
    [
      machine(),
      `The flood was answered ${answers.join(', ')}.`,
      table(['Who', 'Got in', 'With a proof', 'Median, s', 'Slowest, s'], rows),
      problems.join('\n') || 'Everyone got in.',
    ].join('\n\n'),
  );
  if (problems.length > 0) process.exitCode = 1;
  if (json)
    console.log(JSON.stringify({ flood, visits: visits.length, shut_out: problems.length }));
}
