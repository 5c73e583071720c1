import { Timestamp } from 'firebase-admin/firestore';
import { type Account, accountRef } from '../../../members/auth/accounts';
import { sameMailboxAccounts } from '../../../members/auth/mailboxes';
import { shownMediaView } from '../../../members/profiles/media-views';
import type { Profile } from '../../../members/profiles/profile';
import { profileRef, profiles } from '../../../members/profiles/profile-store';
import { ageOf } from '../../../members/profiles/profile-views';
import { accessDocuments, activeRestriction, activeWait } from '../../../platform/access';
import { db, readAll } from '../../../platform/firebase';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { iso, isoOrNull } from '../../../platform/times';
import type { ReviewItem } from '../../../shared/api/review';
import { mayActOn } from '../../../shared/moderation';
import { pick } from '../../../shared/records';
import { type Flag, openFlagsAbout } from '../flags/flag-store';
import { loadHints } from '../hints/load-hints';
import { markOf, noteShown } from './seen';

/** The caller's own accounts, and the staff whom they do not outrank. */
async function loadOutOfReach(caller: Caller, now: Date): Promise<number[]> {
  const [staff, own] = await Promise.all([
    accessDocuments.where('role', '!=', 'user').get(),
    sameMailboxAccounts(caller.id, now),
  ]);
  const outranking = staff.docs
    .map((access) => ({ id: Number(access.id), role: access.data().role }))
    .filter((each) => !mayActOn(caller, each));
  return [...new Set([...own.living, ...outranking.map(({ id }) => id)])];
}

async function loadPage(
  caller: Caller,
  { limit, offset }: { limit: number; offset: number },
  now: Date,
) {
  const unreviewed = profiles.orderBy('unreviewed.since');
  const [outOfReach, held, counted] = await Promise.all([
    loadOutOfReach(caller, now),
    profiles
      .where('review_until', '>', Timestamp.fromDate(now))
      .select('restriction', 'unreviewed')
      .get(),
    unreviewed.count().get(),
  ]);
  const waiting = held.docs
    .map((each) => ({ ...(each.data() as Partial<Profile>), id: Number(each.id) }))
    .filter(
      ({ id, restriction = null }) =>
        !outOfReach.includes(id) && !activeRestriction(restriction, now),
    );
  // Those whom the second query finds, and who are listed first or not at all.
  const apart = new Set(
    [...waiting, ...(await readAll(db, outOfReach.map(profileRef)))].flatMap((each) =>
      each?.unreviewed ? each.id : [],
    ),
  );
  const wanted = offset + limit - waiting.length;
  const rest =
    wanted > 0
      ? (
          await unreviewed
            .select()
            .limit(wanted + apart.size)
            .get()
        ).docs
      : [];
  const ids = [
    ...waiting.map(({ id }) => id),
    ...rest.map(({ id }) => Number(id)).filter((id) => !apart.has(id)),
  ];
  return {
    ids: ids.slice(offset, offset + limit),
    total: waiting.length + counted.data().count - apart.size,
    waiting: waiting.length,
  };
}

interface Listed {
  account: Account;
  profile: Profile;
  open: Flag[];
}

function itemView({ account, profile, open }: Listed, now: Date): Omit<ReviewItem, 'hints'> {
  const { id, unreviewed, onboarding } = profile;
  const until = activeWait(profile, now);
  const isNew = !onboarding.completed_once || (unreviewed?.is_new ?? false);
  return {
    user_id: id,
    ...pick(profile.answers, ['display_name', 'bio']),
    age: ageOf(profile, now),
    town: profile.location?.town ?? null,
    joined_at: iso(account.created_at),
    invented: profile.invented,
    is_new: isNew,
    media: shownMediaView(profile).map((item) => ({
      ...item,
      is_new: isNew || (unreviewed?.media_ids.includes(item.id) ?? false),
    })),
    signals: [...new Set(open.flatMap(({ signal }) => signal ?? []))],
    open_flags: open.length,
    waiting: until !== null,
    waiting_until: isoOrNull(until),
    seen: markOf(id, profile, open),
  };
}

export const listReview = route('GET /v1/admin/review', async ({ caller, query, now }) => {
  const { ids, total, waiting } = await loadPage(caller, query, now);
  const [accounts, found, flags] = await Promise.all([
    readAll(db, ids.map(accountRef)),
    readAll(db, ids.map(profileRef)),
    Promise.all(ids.map((id) => openFlagsAbout(id).get())),
  ]);
  const listed = flags.flatMap(({ docs }, index): Listed[] => {
    const [account, profile] = [accounts[index], found[index]];
    return account && profile ? [{ account, profile, open: docs.map((flag) => flag.data()) }] : [];
  });
  const hintsOf = await loadHints(listed, now);
  const items = listed.map((each) => ({ ...itemView(each, now), hints: hintsOf(each.profile.id) }));
  await noteShown(
    caller.id,
    items.map(({ seen }) => seen),
    query.offset === 0,
    now,
  );
  return { items, total, waiting };
});
