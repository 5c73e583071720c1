import { messageRef } from '../../../dating/chat/chat-store';
import { noteBy, pairRef } from '../../../dating/matching/pairs';
import { readPersonOf } from '../../../members/auth/mailbox-standing';
import { sameMailboxAccounts } from '../../../members/auth/mailboxes';
import { keepWaiting } from '../../../members/auth/review-wait';
import type { PhotoMatch } from '../../../members/fingerprints/find-matches';
import { profileRef } from '../../../members/profiles/profile-store';
import { accessRef } from '../../../platform/access';
import { db, readAll } from '../../../platform/firebase';
import { derivedId, keyedHash } from '../../../platform/ids';
import { inTurn } from '../../../platform/in-turn';
import { ACCOUNTS_IN_A_WAVE, type ReportType, type SharedKind } from '../../../shared/moderation';
import type { Exhibits } from '../flags/collect-evidence';
import { flagRef } from '../flags/flag-store';
import { storeFlag } from '../flags/store-flag';
import { alertOfWave } from '../staff-alerts';
import { judge, type Sign } from './judge';
import { type Holder, sightingRef } from './sightings';

const SUBJECTS: Record<SharedKind, [type: ReportType, name: string]> = {
  photo: ['media', 'A photo'],
  bio: ['profile', 'The bio'],
  prompt: ['profile', 'A prompt’s answer'],
  opening_line: ['message', 'An opening line'],
};

function reasonFor({ kind }: Holder, { known, ownRemoved, inWave }: Sign): string {
  const [, subject] = SUBJECTS[kind];
  if (ownRemoved.length > 0) return `${subject} that staff removed has been added again.`;
  if (known.some(({ state }) => state === 'banned'))
    return `${subject} is one that a banned member had.`;
  if (known.length > 0) return `${subject} is one that staff removed from another profile.`;
  return inWave
    ? `${subject} has been used by ${ACCOUNTS_IN_A_WAVE} or more accounts within a week.`
    : `${subject} was on another account first.`;
}

async function loadExhibits({ member_id, media_ids, sent }: Holder): Promise<Exhibits> {
  const profile = (await profileRef(member_id).get()).data();
  const media = profile?.media.filter(({ id }) => media_ids.includes(id)).slice(0, 1) ?? [];
  const exhibits = { profile, media, matchId: null, message: null, likeComment: null };
  if (!sent) return exhibits;
  if ('to' in sent) {
    const pair = (await pairRef(member_id, sent.to).get()).data();
    return { ...exhibits, likeComment: (pair && noteBy(pair, member_id)?.comment) ?? null };
  }
  const message = (await messageRef(sent.match_id, sent.message_id).get()).data();
  return message ? { ...exhibits, matchId: sent.match_id, message } : exhibits;
}

export async function accountsOfPerson(memberId: number, now: Date): Promise<number[]> {
  const { living, erased } = await sameMailboxAccounts(memberId, now);
  return [memberId, ...living, ...erased];
}

/** A flag's id follows from its cause, so the flags themselves remember who has waited, and who was cleared. */
const keyOf = (memberId: number, group: string, cause: string) =>
  keyedHash(`sign ${memberId} ${group} ${cause}`);

/** Each removal is a new decision by staff, and so can cause one more wait. Nothing else causes a second. */
function causeOf({ waits, ownRemoved }: Sign): string {
  if (ownRemoved.length > 0)
    return ownRemoved
      .map(({ media_id }) => media_id)
      .sort((a, b) => a - b)
      .join();
  return waits ? 'wait' : 'flag';
}

async function isSettled(sign: Sign, group: string, accountIds: number[]): Promise<boolean> {
  const flagsFor = (cause: string) =>
    readAll(
      db,
      accountIds.map((id) => flagRef(derivedId(keyOf(id, group, cause)))),
    );
  if (sign.ownRemoved.length > 0) return (await flagsFor(causeOf(sign))).some(Boolean);
  const [waited, flagged] = await Promise.all([flagsFor('wait'), flagsFor('flag')]);
  return (
    waited.some(Boolean) ||
    flagged.some((flag) => flag && (!sign.waits || flag.outcome === 'dismissed'))
  );
}

interface Group {
  /** In the order of arrival. */
  holders: Holder[];
  /** The matching photos that staff removed, or whose owners are banned. */
  known: PhotoMatch[];
}

async function raiseSign(holder: Holder, found: Group, now: Date): Promise<void> {
  const { member_id: id, group, kind } = holder;
  const own = await accountsOfPerson(id, now);
  const sign = await judge(holder, own, found, (other) => accountsOfPerson(other, now), now);
  if (!sign) return;
  const withIt = own.filter((each) => found.holders.some(({ member_id }) => member_id === each));
  const [access, settled] = await Promise.all([
    accessRef(id).get(),
    isSettled(sign, group, withIt),
  ]);
  if (settled || !access.exists || access.data()?.restriction?.kind === 'ban') return;

  if (sign.inWave) await alertOfWave(now);
  const open_key = keyOf(id, group, causeOf(sign));
  const draft = {
    id: derivedId(open_key),
    type: SUBJECTS[kind][0],
    category: 'fake',
    signal: sign.signal,
    reported_id: id,
    known_as: null,
    reporter_id: null,
    reason: reasonFor(holder, sign),
    open_key,
  } as const;
  await storeFlag(draft, await loadExhibits(holder), now, async (transaction) => {
    const person = sign.waits ? await readPersonOf(transaction, id, now) : undefined;
    return () => {
      if (person) keepWaiting(transaction, person, now);
      const known_from = [...new Set(sign.known.map(({ member_id }) => member_id))];
      if (known_from.length > 0) transaction.update(sightingRef(holder), { known_from });
    };
  });
}

/**
 * Judges a member, and whoever arrived after the member's request began: on another instance they may
 * have been checked without seeing this one. Of any three, the last to commit sees the other two.
 */
export async function raiseSigns(
  memberId: number,
  began: { toMillis: () => number },
  group: Group,
  now: Date,
) {
  const place = group.holders.findIndex(({ member_id }) => member_id === memberId);
  const due = group.holders.filter(
    ({ since }, index) =>
      index === place || (index > place && since.toMillis() >= began.toMillis()),
  );
  for (const holder of due)
    await inTurn(`signs of ${holder.member_id}`, () => raiseSign(holder, group, now));
}
