// What follows for one account from who else has had its photo or text.
import type { PhotoMatch } from '../../../members/fingerprints/find-matches';
import { DAY_MS } from '../../../shared/limits';
import { ACCOUNTS_IN_A_WAVE, type CopySignal, WAVE_DAYS } from '../../../shared/moderation';
import type { Holder } from './sightings';

export interface Sign {
  signal: CopySignal;
  /** The member waits for review. Otherwise it is only a flag, of which they notice nothing. */
  waits: boolean;
  inWave: boolean;
  /** The removed photos, and those of banned members, that make it a known one. */
  known: PhotoMatch[];
  /** Those of them that staff took off this same person's profile. */
  ownRemoved: PhotoMatch[];
}

export const isRecent = (time: { toMillis: () => number }, now: Date) =>
  now.getTime() - time.toMillis() < WAVE_DAYS * DAY_MS;

/** All the accounts of the person behind this one, itself included. */
type AccountsOf = (memberId: number) => Promise<number[]>;

async function hasPeople(
  count: number,
  holders: Holder[],
  accountsOf: AccountsOf,
): Promise<boolean> {
  const [first] = holders;
  if (!first || holders.length < count) return false;
  if (count === 1) return true;
  const same = await accountsOf(first.member_id);
  return hasPeople(
    count - 1,
    holders.filter(({ member_id }) => !same.includes(member_id)),
    accountsOf,
  );
}

/** `holders` are in the order of arrival. Only those who came before the person count against them. */
export async function judge(
  { kind }: Holder,
  own: number[],
  { holders, known: allKnown }: { holders: Holder[]; known: PhotoMatch[] },
  accountsOf: AccountsOf,
  now: Date,
): Promise<Sign | null> {
  const place = holders.findIndex(({ member_id }) => own.includes(member_id));
  const [earlier, since] = [holders.slice(0, place), holders[place]?.since.toMillis() ?? 0];
  const recent = earlier.filter(({ used_at }) => isRecent(used_at, now));
  const inWave = await hasPeople(ACCOUNTS_IN_A_WAVE - 1, recent, accountsOf);
  const ownRemoved = allKnown.filter(
    ({ member_id, state }) => own.includes(member_id) && state === 'removed',
  );
  const known = [
    ...ownRemoved,
    ...allKnown.filter(
      (photo) =>
        photo.first_seen_at.toMillis() <= since &&
        earlier.some(({ member_id }) => member_id === photo.member_id),
    ),
  ];
  const found = { inWave, known, ownRemoved };
  if (known.length > 0) return { ...found, signal: 'known_photo', waits: true };
  if (kind !== 'photo') return inWave ? { ...found, signal: 'shared_text', waits: true } : null;
  return earlier.length > 0 ? { ...found, signal: 'shared_photo', waits: inWave } : null;
}
