import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../../local/output';
import { call } from '../shared/members';
import { type Post, post, postWithProof } from './client';

const AT_ONCE = 4;
const PAUSE_MS = 100;
const VENUE_IP = '198.51.100.7';

interface Trial {
  origin: string;
  member: string;
  moderator: string;
  guests: number;
  /** The most that the flood sends in each of its parts. */
  requests: number;
}

const newEmail = () => `${randomUUID()}@example.com`;
/** A network of its own each time, from the range that is kept for documentation. */
const forgedIp = () =>
  `2001:db8:${randomInt(0xffff).toString(16)}:${randomInt(0xffff).toString(16)}::1`;

const link = (email = newEmail(), ip = forgedIp(), invite?: string): Post => ({
  path: '/auth/magic-link',
  body: { email, invite },
  ip,
});

const complaint = (explanation = 'Part of the flood benchmark.'): Post => ({
  path: '/complaints',
  body: {
    kind: 'threat',
    location: randomUUID(),
    explanation,
    name: 'Invented',
    email: newEmail(),
    good_faith: true,
  },
  ip: forgedIp(),
});

const sideBySide = (work: () => Promise<void>) =>
  Promise.all(Array.from({ length: AT_ONCE }, work));

/** By the mail itself, which the cap could have withheld. */
async function signIn(origin: string, email: string, invite?: string) {
  const { status, detail, neededProof } = await postWithProof(
    origin,
    link(email, VENUE_IP, invite),
  );
  if (status !== 200) throw new Error(`${status}: ${detail}`);
  const outbox = await call<{ to: string; text: string }[]>(origin, {
    method: 'GET',
    path: '/local/outbox',
  });
  const query = /\?token=[\w-]+/.exec(outbox.find(({ to }) => to === email)?.text ?? '')?.[0];
  if (!query) throw new Error('No link was mailed.');
  const { token } = await call<{ token: string }>(origin, {
    method: 'GET',
    path: `/auth/consume${query}`,
  });
  await call(origin, { method: 'GET', path: '/auth/whoami', token });
  return { token, neededProof };
}

/** Uses up every shared limit, and keeps on while honest people try to get in. */
export async function runTrial({ origin, member, moderator, guests, requests }: Trial) {
  const { token } = await signIn(origin, moderator);
  const { code } = await call<{ code: string }>(origin, {
    method: 'POST',
    path: '/admin/invites',
    body: { label: 'Flood benchmark', max_uses: guests, days: 1 },
    token,
  });

  const flood: Record<number, number> = {};
  async function send(request: Post, how = post) {
    const reply = await how(origin, request);
    flood[reply.status] = (flood[reply.status] ?? 0) + 1;
    return reply;
  }
  async function useUp(limit: string, next: () => Post) {
    let [left, isUsedUp] = [requests, false];
    await sideBySide(async () => {
      while (!isUsedUp && left-- > 0) if ((await send(next())).challenge) isUsedUp = true;
    });
    if (!isUsedUp) throw new CommandError(`${requests} requests did not reach ${limit}. Is it on?`);
  }
  for (const email of [member, moderator])
    await useUp('a mailbox’s limit', () => link(email.replace('@', `+${randomUUID()}@`)));
  await useUp('the network’s limit', () => link(newEmail(), VENUE_IP));
  await useUp('the site’s limit on links', link);
  await useUp('the site’s limit on notices', complaint);

  let isOver = false;
  const keepFlooding = async (how: typeof post) => {
    for (let sent = 0; !isOver && sent < requests; sent++) {
      await send(sent % 2 ? complaint() : link(), how);
      await sleep(PAUSE_MS);
    }
  };

  const visits: { who: string; seconds: number; neededProof?: boolean; problem?: string }[] = [];
  async function visit(who: string, enter: () => Promise<{ neededProof: boolean }>) {
    const started = performance.now();
    const outcome = await enter().then(
      ({ neededProof }) => ({ neededProof }),
      (error: unknown) => ({ problem: String(error) }),
    );
    visits.push({ who, seconds: (performance.now() - started) / 1000, ...outcome });
  }
  async function honestVisits() {
    await visit('Member', () => signIn(origin, member));
    await visit('Moderator', () => signIn(origin, moderator));
    await visit('Complaint of a threat', async () => {
      const reply = await postWithProof(origin, complaint('The benchmark’s one real complaint.'));
      if (reply.status !== 200) throw new Error(`${reply.status}: ${reply.detail}`);
      return reply;
    });
    let waiting = guests;
    await sideBySide(async () => {
      while (waiting-- > 0) await visit('Guest', () => signIn(origin, newEmail(), code));
    });
    isOver = true;
  }
  await Promise.all([keepFlooding(post), keepFlooding(postWithProof), honestVisits()]);
  return { flood, visits };
}
