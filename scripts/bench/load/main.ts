import { randomBytes } from 'node:crypto';
import pMap from 'p-map';
import sharp from 'sharp';
import { diceFor } from '../../../functions/src/operations/local/demo/dice';
import { CommandError, progress } from '../../local/output';
import { DATA_EMULATORS } from '../../local/plan';
import { startDataSuite } from '../shared/data-suite';
import { type Member, newMember } from '../shared/members';
import { numberOption } from '../shared/options';
import { machine, whole } from '../shared/report';
import { percentile } from '../shared/statistics';
import { createClient } from './client';
import { planChats, visit } from './crowd';
import { measureOutages } from './outages';
import { loadTable, mishapsLine, outagesTable } from './report';
import { type Server, startServer } from './servers';

const SIGN_UPS_AT_ONCE = 10;
/** The longest that a call may take to fail during an outage. */
const FAIL_WITHIN_SECONDS = 10;

/** Members who shared one photo would be held as a wave of fakes. */
const ownPicture = () =>
  sharp(randomBytes(8 * 8 * 3), { raw: { width: 8, height: 8, channels: 3 } })
    .resize(192, 192)
    .png()
    .toBuffer();

const signUp = (servers: [Server, Server], count: number): Promise<Member[]> =>
  pMap(
    Array.from({ length: count }).keys(),
    async (index) =>
      newMember(servers[index % 2 ? 0 : 1].origin, `Invented ${index}`, {}, [await ownPicture()]),
    { concurrency: SIGN_UPS_AT_ONCE },
  );

async function runCrowd(
  servers: [Server, Server],
  members: Member[],
  each: number,
  minutes: number,
) {
  const deadline = AbortSignal.timeout(minutes * 60_000);
  const client = createClient(servers, diceFor('load'), deadline);
  const chats = planChats(members);
  const total = members.length * each;
  let sent = 0;
  let restarted: Promise<void> | undefined;
  function onSent() {
    if (++sent === Math.ceil(total / 2)) restarted = servers[0].crash();
    if (sent % 2000 === 0) progress(`${whole(sent)} messages…`);
  }

  const started = performance.now();
  await Promise.all(
    members.map((member) =>
      visit(
        client,
        member,
        chats.filter((chat) => chat.members.includes(member)),
        each,
        onSent,
      ),
    ),
  ).catch((error: unknown) => {
    throw deadline.aborted
      ? new CommandError(
          `Only ${whole(sent)} messages went in ${minutes} minutes: raise --minutes.`,
        )
      : error;
  });
  await restarted;
  return { client, chats, sent, seconds: (performance.now() - started) / 1000 };
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const count = numberOption(args, 'members', 200, 5);
  const each = Math.ceil(numberOption(args, 'lines', 20_000, 100) / count);
  const minutes = numberOption(args, 'minutes', 20, 1);
  const { env } = await startDataSuite(DATA_EMULATORS);
  const servers = await Promise.all([startServer(), startServer()]);

  progress(`Signing up ${count} members…`);
  const members = await signUp(servers, count);
  progress('Liking and chatting…');
  const { client, chats, sent, seconds } = await runCrowd(servers, members, each, minutes);
  await Promise.all(servers.map(({ stop }) => stop()));
  progress('Taking each service away in turn…');
  const outages = await measureOutages(env, members[0]!);
  progress('Checking the data…');
  const problems = await (await import('./verify')).verify(chats);

  const summary = `${count} members made ${chats.length} matches and sent ${whole(sent)} messages in ${whole(seconds)} s.`;
  const verdict = problems.length === 0 ? 'Every invariant holds.' : problems.join('\n');
  console.log(
    [
      machine(),
      summary,
      loadTable(client, seconds),
      mishapsLine(client),
      outagesTable(outages),
      verdict,
    ].join('\n\n'),
  );

  const outagesHold = outages.every(
    ({ statuses, slowestSeconds, problem }) =>
      statuses.join() === '503' && slowestSeconds <= FAIL_WITHIN_SECONDS && problem,
  );
  if (problems.length > 0 || !outagesHold) process.exitCode = 1;
  if (json) {
    const [median_ms, p95_ms, p99_ms] = [0.5, 0.95, 0.99].map((share) =>
      Math.round(percentile(client.times.get('Message') ?? [], share)),
    );
    console.log(
      JSON.stringify({
        members: count,
        messages: sent,
        messages_per_second: sent / seconds,
        median_ms,
        p95_ms,
        p99_ms,
        problems: problems.length,
        outages,
      }),
    );
  }
}
