import type { Pair } from '../../../dating/matching/pairs';
import { loadProfile } from '../../../members/profiles/profile-store';
import { db, readAll } from '../../../platform/firebase';
import { evidence } from '../flags/evidence-store';
import { flags } from '../flags/flag-store';
import type { FraudWarning } from './warning-store';

const FLAGS_SEARCHED = 10;

/** The profile's name. Once that is deleted, only a flag's evidence can still have it. */
export async function loadLastName(id: number): Promise<string | null> {
  const current = (await loadProfile(id)).answers.display_name;
  if (current !== null) return current;
  const { docs } = await flags
    .where('reported_id', '==', id)
    .orderBy('created_at', 'desc')
    .limit(FLAGS_SEARCHED)
    .get();
  const copies = await readAll(
    db,
    docs.map((flag) => evidence.doc(flag.id)),
  );
  return copies.find((copy) => copy?.profile?.display_name)?.profile?.display_name ?? null;
}

/** A name that was taken after the two parted would mean nothing to the member, so it is left out. */
export function namesKnownIn(
  pair: Pair | undefined,
  aboutId: number,
  lastName: string | null,
): Pick<FraudWarning, 'display_name' | 'later_name'> {
  const blocked = pair?.blocks.find(({ by }) => by !== aboutId);
  const display_name = pair?.names?.[aboutId] ?? blocked?.name ?? lastName;
  const seenLast = pair?.matched ? lastName : (blocked?.name ?? null);
  return { display_name, later_name: seenLast === display_name ? null : seenLast };
}
