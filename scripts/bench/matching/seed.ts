import { relationListRef } from '../../../functions/src/dating/matching/relations/relation-list';
import { pool } from '../../../functions/src/dating/pool/pool';
import { provisionAccount } from '../../../functions/src/members/auth/provision-account';
import { profileRef, updateProfile } from '../../../functions/src/members/profiles/profile-store';
import { db } from '../../../functions/src/platform/firebase';
import { randomToken } from '../../../functions/src/platform/ids';
import { DAY_MS } from '../../../functions/src/shared/limits';
import { geofire } from './geohash';
import type { Instance } from './instance';
import { member, relations, viewer } from './population';

const BATCH = 500;

export interface Viewer {
  id: number;
  init: RequestInit;
}

/** Adds members up to a size, and leaves the pool as a compaction does. */
export async function seedMembers(from: number, until: number): Promise<void> {
  let committing: Promise<unknown> = Promise.resolve();
  for (let start = from; start < until; start += BATCH) {
    const batch = db.batch();
    for (let index = start; index < Math.min(until, start + BATCH); index++) {
      const profile = member(index);
      const { lat, lon } = profile.location!;
      const withGeohash = { ...profile, geohash: geofire.geohashForLocation([lat, lon]) };
      batch.set(profileRef(profile.id), withGeohash);
    }
    await committing;
    committing = batch.commit();
  }
  await committing;
  await pool.rebuild();
  await pool.compact(new Date(Date.now() + DAY_MS));
}

/** An admin, whose exact count can be checked against the baseline's. */
export async function signInViewer({ request }: Instance): Promise<Viewer> {
  const email = `${randomToken().toLowerCase()}@example.com`;
  await provisionAccount(email, 'admin', new Date());
  const form = { method: 'POST', body: new URLSearchParams({ email }) };
  const link = new URL(String((await request('/v1/auth/magic-link', form)).body.debug_link));
  const { token } = (await request(`/v1/auth/consume${link.search}`)).body;
  const init = { headers: { Authorization: `Bearer ${String(token)}` } };
  const id = Number((await request('/v1/auth/whoami', init)).body.id);
  await updateProfile({ id }, new Date(), () => viewer(id));
  return { id, init };
}

/** Gives every viewer the same decisions, so that all must get the same answers. */
export async function seedDecisions(viewers: Viewer[], members: number): Promise<void> {
  const list = relations(members);
  await Promise.all(viewers.map(({ id }) => relationListRef(id).set(list)));
}
