import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../../../src/dating/matching/decide';
import { DAY_MS } from '../../../src/shared/limits';
import { HOLD_HOURS } from '../../../src/shared/moderation';
import {
  clientFor,
  type Member,
  newEmail,
  onboard,
  requestToken,
  signInAs,
} from '../../support/members';
import { call, setNow } from '../../support/server';
import { addPeople, change, idsIn, join, profileStatus } from '../matching/community';
import { HOUR_MS, mailTo, sanction } from './helpers';
import { Model, type ModelAccount } from './standing-model';

// `STANDING_SEED=7 STANDING_RUNS=60 npm test -- api standing-model` searches further.
const SEED = Number(process.env.STANDING_SEED ?? 2026);
const RUNS = Number(process.env.STANDING_RUNS ?? 6);

const MOST_ACCOUNTS = 4;
const STEPS = 10;
/** Timeouts and holds run out within a sequence, and the days for an undo do not. */
const STEP_MS = 12 * HOUR_MS;
const TIMEOUT_HOURS = 50;

const moderator = await signInAs('moderator');

interface Account extends ModelAccount {
  email: string;
  /** Undefined while it cannot sign in. */
  session?: ReturnType<typeof clientFor>;
  undo?: { token: string; email: string };
  /** Someone whose like is waiting, if the account could be seen since its last match. */
  admirer?: number;
}

let tags = 0;
const addressAt = (mailbox: string) => mailbox.replace('@', `+${++tags}@`);
const confirm = (token: string) => call('POST /v1/auth/address/confirm', { token });
const tokenIn = async (email: string) =>
  (await mailTo({ email }))
    .flatMap(({ text }) => /\/address\?token=([\w-]+)/.exec(text)?.[1] ?? [])
    .at(-1)!;

async function trySignIn(email: string) {
  const { body } = await call(`GET /v1/auth/consume?token=${await requestToken(email)}`);
  if (body.error) return { status: body.error };
  const session = clientFor(body.token);
  const { id, status, held_until } = await session.ok('GET /v1/auth/whoami');
  return { id, status, isHeld: held_until !== null, session };
}

function stepsOn(model: Model<Account>, blocker: Member) {
  async function open(mailbox: string) {
    if (model.living.length >= MOST_ACCOUNTS) return;
    const email = addressAt(mailbox);
    const { id, status, session } = await trySignIn(email);
    expect(status).toBe(model.isRestricted(mailbox) ? 'address_banned' : 'active');
    if (!session) return;
    await onboard({}, session as Member);
    const untouched = { abandoned: [], isDeleted: false, restrictedUntil: 0, heldUntil: 0 };
    model.accounts.push({ id, email, mailbox, session, ...untouched, blockedAs: new Set() });
  }

  async function move(account: Account, mailbox: string) {
    if (account.undo || model.isRestricted(account.mailbox)) return;
    const email = addressAt(mailbox);
    await account.session!.ok('POST /v1/account/address', { email });
    const { body } = await confirm(await tokenIn(email));
    expect(body.error).toBe(model.isRestricted(mailbox) ? 'address_banned' : undefined);
    if (body.error) return;
    const undo = { token: await tokenIn(account.email), email: account.email };
    Object.assign(account, { email, mailbox, former: account.mailbox, undo });
  }

  async function restrict(account: Account, hours: number) {
    const isBan = hours === Infinity;
    await sanction(moderator, account, isBan ? 'permanent' : 'timeout', isBan ? {} : { hours });
    account.restrictedUntil = Math.max(account.restrictedUntil, model.now + hours * HOUR_MS);
  }

  return {
    join: () => open(newEmail()),
    secondAccount: (_: Account, other: Account) => open(other.former ?? other.mailbox),
    moveAway: (account: Account) => move(account, newEmail()),
    moveIn: (account: Account, other: Account) => move(account, other.mailbox),
    async undo() {
      const account = model.living.find(({ undo }) => undo);
      if (!account) return;
      const { body } = await confirm(account.undo!.token);
      Object.assign(account, { email: account.undo!.email, undo: undefined });
      model.undo(account);
      expect(body.error === 'address_banned').toBe(model.statusOf(account) === 'address_banned');
    },
    async delete(account: Account) {
      account.isDeleted = Boolean(await account.session?.ok('DELETE /v1/account'));
    },
    ban: (account: Account) => restrict(account, Infinity),
    timeout: (account: Account) => restrict(account, TIMEOUT_HOURS),
    async hold(account: Account) {
      await moderator.ok(`POST /v1/admin/users/${account.id}/hold`);
      if (!model.isHeld(account.mailbox)) account.heldUntil = model.now + HOLD_HOURS * HOUR_MS;
    },
    async lift({ id, mailbox }: Account) {
      await moderator.ok(`POST /v1/admin/users/${id}/unban`);
      for (const each of model.binding(mailbox)) each.restrictedUntil = 0;
    },
    async endHold({ id, mailbox }: Account) {
      await moderator.ok(`DELETE /v1/admin/users/${id}/hold`);
      for (const each of model.binding(mailbox)) each.heldUntil = 0;
    },
    async block(account: Account) {
      await blocker.ok(`POST /v1/blocks/${account.id}`);
      account.blockedAs.add(account.id);
    },
  };
}

/** Admirers are paused, so that they stay out of the feeds that are checked. */
async function admire(account: Account, now: Date) {
  account.admirer ??= (await addPeople({ state: { paused: true } }))[0];
  await decide({ viewerId: account.admirer, targetId: account.id, like: true }, now).catch(
    (error: unknown) => expect(error).toMatchObject({ status: 404 }),
  );
}

async function canMatch(account: Account, now: Date): Promise<boolean> {
  await admire(account, now);
  const reply = await account.session?.call(`POST /v1/matches/${account.admirer}/like`);
  if (!reply?.body.matched) return false;
  account.admirer = undefined;
  await admire(account, now);
  return true;
}

async function check(model: Model<Account>, stranger: Member, blocker: Member, trail: string) {
  // Before anyone signs in, which would mend a standing that a step had left stale.
  const feed = await idsIn(stranger);
  for (const account of model.living) {
    const seen = {
      inFeed: feed.includes(account.id),
      byBlocker: (await profileStatus(blocker, account.id)) === 200,
      oldSession: (await account.session?.call('GET /v1/auth/whoami'))?.body.status,
    };
    const { status, isHeld, session } = await trySignIn(account.email);
    account.session = session;
    const matches = await canMatch(account, new Date(model.now));

    const due = model.statusOf(account);
    const isFree = due === 'active' && !model.isHeld(account.mailbox);
    expect({ ...seen, status, isHeld, matches }, `${account.email} after ${trail}`).toEqual({
      inFeed: isFree,
      byBlocker: isFree && account.blockedAs.size === 0,
      oldSession: seen.oldSession && due,
      status: due,
      isHeld: session && model.isHeld(account.mailbox),
      matches: isFree,
    });
  }
}

type Step = keyof ReturnType<typeof stepsOn>;
const WEIGHTS: Record<Step, number> = {
  join: 2,
  secondAccount: 3,
  moveAway: 2,
  moveIn: 2,
  undo: 3,
  delete: 2,
  ban: 1,
  timeout: 2,
  hold: 2,
  lift: 2,
  endHold: 1,
  block: 1,
};
const step = fc.tuple(
  fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array<Step>(weight).fill(name as Step)),
  ),
  fc.nat(11),
  fc.nat(11),
);

/** A step, and numbers that choose the account that takes it and another. */
type Move = [Step, number, number];
const OPENING: Move[] = [
  ['join', 0, 0],
  ['secondAccount', 0, 0],
];

async function play(sequence: Move[]) {
  // In the past, where tokens from the real clock are never too old, and at the end of a second,
  // which signing out waits for.
  const model = new Model<Account>(Math.floor((Date.now() - 10 * DAY_MS) / 1000) * 1000 + 999);
  setNow(model.now);
  const [stranger, blocker] = [await join(), await join()];
  const steps = stepsOn(model, blocker);
  const trail = [];
  for (const [wanted, first, second] of [...OPENING, ...sequence]) {
    const { living, accounts } = model;
    const name = living.length > 0 || wanted === 'secondAccount' ? wanted : 'join';
    const [account, other] = [living[first % living.length], accounts[second % accounts.length]];
    trail.push(`${name}(${accounts.indexOf(account)}, ${accounts.indexOf(other)})`);
    await steps[name](account, other);
    model.pass(STEP_MS);
    setNow(model.now);
    await check(model, stranger, blocker, trail.join(' '));
  }
  for (const { id } of [stranger, blocker, ...model.living]) await change(id, { paused: true });
}

test(
  'whatever a person and the staff do, each account signs in, is seen and matches as its mailbox allows',
  () =>
    fc.assert(fc.asyncProperty(fc.array(step, { minLength: STEPS, maxLength: STEPS }), play), {
      seed: SEED,
      numRuns: RUNS,
      unbiased: true,
      endOnFailure: true,
    }),
  RUNS * 60_000,
);
