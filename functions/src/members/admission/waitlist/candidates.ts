import { PoolSearch } from '../../../dating/pool/pool-search';
import { PoolTable } from '../../../dating/pool/pool-table';
import { Seeker } from '../../../dating/pool/seeker';
import type { WaitingGroup } from '../../../shared/api/admission';
import { townOf } from '../../places/locate';
import { toPlace } from '../../places/search-towns';
import { encodeRow } from '../../profiles/pool-row';
import { hiddenReason, isRestrictedOrHeld, type Profile, visited } from '../../profiles/profile';
import { profiles } from '../../profiles/profile-store';
import type { Candidate } from './choose-batch';

export const waitingProfiles = profiles.where('waiting', '==', true);

/** Those who would be in feeds once admitted, the longest waiting first. */
export async function loadReady(now: Date): Promise<Profile[]> {
  const began = ({ consent_at }: Profile) => consent_at?.toMillis() ?? 0;
  return (await waitingProfiles.get()).docs
    .map((found) => visited({ ...found.data(), waiting: false }, now))
    .filter((profile) => !hiddenReason(profile) && !isRestrictedOrHeld(profile, now))
    .sort((a, b) => began(a) - began(b));
}

const kindOf = ({ answers, filters }: Profile) => ({
  gender: answers.gender,
  seeking: filters.genders.toSorted(),
});

interface TownNames {
  /** Such as 'Springfield, IL, United States'. */
  full: string;
  /** The full name if a namesake is on the list too, and otherwise the plain one. */
  shown: string;
}

/** By `waiting_town`. */
type WaitingTowns = Map<string | null, TownNames>;

export function townsOf(waiting: Profile[]): WaitingTowns {
  const points = new Map(waiting.map(({ waiting_town, location }) => [waiting_town, location]));
  const places = [...points].flatMap(([key, point]) => {
    const town = point && townOf(point);
    return town ? { key, ...toPlace(town) } : [];
  });
  return new Map(
    places.map(({ key, name, region }) => {
      const full = `${name}, ${region}`;
      const hasNamesake = places.some((other) => other.name === name && other.key !== key);
      return [key, { full, shown: hasNamesake ? full : name }];
    }),
  );
}

export function groupsOf(waiting: Profile[], towns: WaitingTowns): WaitingGroup[] {
  const groups = new Map<string, WaitingGroup>();
  for (const profile of waiting) {
    const group = { town: towns.get(profile.waiting_town)?.shown ?? null, ...kindOf(profile) };
    const key = JSON.stringify(group);
    groups.set(key, { ...group, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, group]) => group);
}

/** The slots of those who pass the seeker's filters, and whose own filters the seeker passes. */
function mutualSlots(table: PoolTable, seeker: Seeker): number[] {
  const { slots, length } = new PoolSearch(table, seeker).shortlist(0, [seeker.id]);
  return [...slots.subarray(0, length)].filter((slot) => seeker.passesFiltersOf(table, slot));
}

/** Judged by the code that fills feeds. */
export function asCandidates(waiting: Profile[], members: PoolTable, now: Date): Candidate[] {
  const table = new PoolTable();
  for (const profile of waiting) table.set(profile.id, encodeRow(profile));
  return waiting.map((profile) => {
    const seeker = new Seeker(profile, now);
    return {
      id: profile.id,
      group: JSON.stringify(kindOf(profile)),
      members: mutualSlots(members, seeker).length,
      fits: mutualSlots(table, seeker).map((slot) => waiting[slot]!.id),
    };
  });
}
