// Nothing here looks an address up, so no reply, delay or cost can tell whether it has an account.
import { isDeepStrictEqual } from 'node:util';
import { Timestamp } from 'firebase-admin/firestore';
import { accountRef } from '../../../members/auth/accounts';
import { mailboxHash } from '../../../members/auth/address-bans';
import { maskToRecognise } from '../../../members/auth/address-change/mask-apart';
import { type AvoidedEntry, avoidedRef, keysIn } from '../../../members/profiles/avoided-store';
import { mailboxKey } from '../../../members/profiles/hiding';
import { profileRef, writeProfile } from '../../../members/profiles/profile-store';
import { invalid } from '../../../platform/errors';
import { readAll } from '../../../platform/firebase';
import { signedOut } from '../../../platform/http/caller';
import { randomId } from '../../../platform/ids';
import { entryKind } from '../../../platform/journal/journal';
import { iso } from '../../../platform/times';
import { transact } from '../../../platform/transact';
import { notAnAddress, readAddressList } from '../../../shared/address-list';
import type { AvoidedAddress } from '../../../shared/api/avoided';
import type { Reply } from '../../../shared/api/contract';
import { t } from '../../../shared/i18n/translate';
import { AVOIDED_ADDRESSES } from '../../../shared/limits';

const REFUSALS_NAMED = 20;

const keyOf = (email: string) => mailboxKey(mailboxHash(email));

const entryView = ({ id, hint, added_at }: AvoidedEntry): AvoidedAddress => ({
  id,
  hint,
  added_at: iso(added_at),
});

export async function listAvoided(memberId: number): Promise<AvoidedAddress[]> {
  return (await avoidedRef(memberId).get()).data()?.entries.map(entryView) ?? [];
}

export const avoidedChanges = entryKind<{ member_id: number; entries: AvoidedEntry[] }>('avoided');

/** Stores the list, with the copy of its keys that the profile and the pool have. */
function changeList<T extends { entries: AvoidedEntry[] }>(
  memberId: number,
  now: Date,
  change: (entries: AvoidedEntry[], ownEmail: string) => T,
): Promise<T> {
  return transact(async (transaction) => {
    const ref = avoidedRef(memberId);
    const [account, profile, { entries: before } = { entries: [] }] = await readAll(transaction, [
      accountRef(memberId),
      profileRef(memberId),
      ref,
    ]);
    if (!account) throw signedOut();
    const outcome = change(before, account.email);
    const { entries } = outcome;
    if (isDeepStrictEqual(entries, before)) return outcome;
    avoidedChanges.record(transaction, { member_id: memberId, entries }, now);
    if (entries.length > 0) transaction.set(ref, { entries });
    else transaction.delete(ref);
    if (profile)
      writeProfile(transaction, profile, { ...profile, avoided_keys: keysIn({ entries }) }, now);
    return outcome;
  });
}

const noRoom = (room: number) =>
  invalid({
    emails: t(
      'You can avoid up to {max} addresses, and have room for {room} more. None of these was added.',
      { max: AVOIDED_ADDRESSES, room },
    ),
  });

export async function addAvoided(
  memberId: number,
  pasted: string[],
  now: Date,
): Promise<Reply<'POST /v1/account/avoided'>> {
  const { addresses, unreadable } = readAddressList(pasted.join('\n'));
  // Of several aliases, the first gives the hint.
  const byKey = new Map<number, string>();
  for (const address of addresses) byKey.set(keyOf(address), byKey.get(keyOf(address)) ?? address);
  const added_at = Timestamp.fromDate(now);

  const { entries, added, refused } = await changeList(memberId, now, (before, ownEmail) => {
    const ownKey = keyOf(ownEmail);
    const own = addresses.filter((address) => keyOf(address) === ownKey);
    const refused = [
      ...own.map((entry) => ({ entry, message: t('{entry} is your own address.', { entry }) })),
      ...unreadable
        .slice(0, REFUSALS_NAMED)
        .map((entry) => ({ entry, message: notAnAddress(entry) })),
    ].slice(0, REFUSALS_NAMED);
    if (own.length === addresses.length) {
      const messages = refused.map(({ message }) => message);
      throw invalid({ emails: messages.join(' ') || t('Enter an email address.') });
    }
    const known = new Set([ownKey, ...before.map(({ key }) => key)]);
    const fresh = [...byKey].filter(([key]) => !known.has(key));
    const room = AVOIDED_ADDRESSES - before.length;
    if (fresh.length > room) throw noRoom(room);
    const made = fresh.map(([key, address]) => ({
      id: randomId(),
      key,
      hint: maskToRecognise(address),
      added_at,
    }));
    return { entries: [...made, ...before], added: made.length, refused };
  });
  return { items: entries.map(entryView), added, refused };
}

export async function removeAvoided(memberId: number, entryId: number, now: Date): Promise<void> {
  await changeList(memberId, now, (before) => ({
    entries: before.filter(({ id }) => id !== entryId),
  }));
}

/** For a restore. */
export async function putAvoided(memberId: number, entries: AvoidedEntry[], now: Date) {
  await changeList(memberId, now, () => ({ entries }));
}
