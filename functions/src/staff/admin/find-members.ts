import { avatarUrl } from '../../members/profiles/media-views';
import { placeOf, type Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { ageOf } from '../../members/profiles/profile-views';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { searchKey } from '../../platform/search-key';
import { ageOn } from '../../shared/age';
import { recordAudit } from '../audit/audit-log';
import { profileDirectory } from './directory/profile-directory';

const SHOWN = 20;
/** The directory holds no town, so a search by town reads up to this many profiles. */
const READ_FOR_TOWN = 500;

/** At home or on a trip, since a sender may have seen either. */
const isIn = (profile: Profile, town: string, now: Date) =>
  [profile.location, placeOf(profile, now)].some((place) =>
    searchKey(place?.town ?? '').includes(searchKey(town)),
  );

/** It shows only what a card does: the users table, with its addresses, stays the admins'. */
export const findMembers = route('GET /v1/admin/members', async ({ caller, query, now }) => {
  const { age, town } = query;
  const name = searchKey(query.name);
  const candidates = [...(await profileDirectory.read()).byId]
    .filter(([, row]) => row.name.includes(name))
    .filter(([, { dob }]) => age === undefined || (dob !== null && ageOn(dob, now) === age))
    .sort(([, a], [, b]) => a.name.length - b.name.length);
  const read = candidates.slice(0, town ? READ_FOR_TOWN : SHOWN);
  const profiles = await readAll(
    db,
    read.map(([id]) => profileRef(id)),
  );
  const found = profiles.flatMap((each) => (each && (!town || isIn(each, town, now)) ? each : []));
  const shown = found.slice(0, SHOWN);
  const entry = { actor: caller.id, members: shown.map(({ id }) => id), detail: 'By name' };
  await recordAudit({ action: 'looked_up', ...entry }, now);
  return {
    items: shown.map((profile) => ({
      id: profile.id,
      display_name: profile.answers.display_name,
      age: ageOf(profile, now),
      town: placeOf(profile, now)?.town ?? null,
      avatar_url: avatarUrl(profile),
    })),
    more: candidates.length > read.length || found.length > SHOWN,
  };
});
