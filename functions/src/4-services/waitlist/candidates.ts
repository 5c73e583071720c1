import { encodeRow } from '../../1-members/profiles/pool-row';
import { hiddenReason, isWithheld, type Profile, visited } from '../../1-members/profiles/profile';
import { profiles } from '../../1-members/profiles/profile-store';
import { PoolSearch } from '../../2-dating/matching/pool/pool-search';
import { PoolTable } from '../../2-dating/matching/pool/pool-table';
import { Seeker } from '../../2-dating/matching/pool/seeker';
import type { WaitingGroup } from '../../shared/api/admission';
import type { Candidate } from './choose-batch';

export const waitingProfiles = profiles.where('waiting', '==', true);

/** Those who would be in feeds once admitted, the longest waiting first. */
export async function loadReady(now: Date): Promise<Profile[]> {
  const began = ({ consent_at }: Profile) => consent_at?.toMillis() ?? 0;
  return (await waitingProfiles.get()).docs
    .map((found) => visited({ ...found.data(), waiting: false }, now))
    .filter((profile) => !hiddenReason(profile) && !isWithheld(profile, now))
    .sort((a, b) => began(a) - began(b));
}

const kindOf = ({ answers, filters }: Profile) => ({
  gender: answers.gender,
  seeking: filters.genders.toSorted(),
});

export function groupsOf(waiting: Profile[]): WaitingGroup[] {
  const groups = new Map<string, WaitingGroup>();
  for (const profile of waiting) {
    const group = { town: profile.location?.town ?? null, ...kindOf(profile) };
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
