import type { Query } from 'firebase-admin/firestore';
import { pool } from '../../../dating/pool/pool';
import { accessDocuments } from '../../../platform/access';
import { route } from '../../../platform/http/route';
import { workThrough } from '../../../platform/work-through';
import { BATCH } from '../../../shared/admission';
import { townKey } from '../../places/locate';
import { loadProfile } from '../../profiles/profile-store';
import { admit, everyoneWaiting } from './admit';
import { asCandidates, groupsOf, loadReady, townsOf, waitingProfiles } from './candidates';
import { chooseBatch } from './choose-batch';

const count = async (query: Query) => (await query.count().get()).data().count;

export const waitlistRoutes = [
  route('GET /v1/waitlist', async ({ caller }) => {
    const { location } = await loadProfile(caller.id);
    const town = location && townKey(location);
    const finished = waitingProfiles.where('onboarding.completed_once', '==', true);
    const [total, in_town, onboarded] = await Promise.all([
      count(finished),
      town ? count(finished.where('waiting_town', '==', town)) : 0,
      count(accessDocuments.where('onboarded', '==', true)),
    ]);
    return { waiting: caller.waiting, total, in_town, admitted: Math.max(0, onboarded - total) };
  }),

  route('GET /v1/admin/waitlist', async ({ now }) => {
    const [total, ready] = await Promise.all([count(everyoneWaiting), loadReady(now)]);
    return { total, groups: groupsOf(ready, townsOf(ready)) };
  }),

  route('GET /v1/admin/waitlist/batch', async ({ query: { size, to_meet, town }, now }) => {
    const everyone = await loadReady(now);
    const towns = townsOf(everyone);
    const ready = everyone
      .filter(
        ({ location, waiting_town }) =>
          !town || town === location?.town || town === towns.get(waiting_town)?.full,
      )
      .slice(0, BATCH.among);
    const user_ids = chooseBatch(asCandidates(ready, await pool.read(), now), size, to_meet);
    return {
      user_ids,
      groups: groupsOf(
        ready.filter(({ id }) => user_ids.includes(id)),
        towns,
      ),
    };
  }),

  route('POST /v1/admin/waitlist/admit', async ({ caller, body, now }) => {
    let admitted = 0;
    await workThrough(body.user_ids, async (id) => {
      if (await admit(id, caller.id, now)) admitted++;
    });
    return { admitted };
  }),
];
