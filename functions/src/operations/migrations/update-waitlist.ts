import { everyoneWaiting } from '../../members/admission/waitlist/admit';
import { accounts } from '../../members/auth/accounts';
import { idleSince } from '../../members/profiles/profile';
import { amendProfile, profiles } from '../../members/profiles/profile-store';
import { clock } from '../../platform/clock';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';
import { epochDay } from '../../shared/activity';
import { auditLog } from '../../staff/audit/audit-log';

async function dateAbsences(): Promise<void> {
  for await (const page of readInPages(profiles, 500)) {
    const batch = db.batch();
    for (const found of page) batch.update(found.ref, { idle_since: idleSince(found.data()) });
    await batch.commit();
  }
}

/** Those who came in by an invitation have no entry in the log, but were visiting at the time. */
async function dateAdmissions(): Promise<void> {
  for await (const page of readInPages(auditLog.where('action', '==', 'admitted'))) {
    for (const { member_ids, at } of page.map((entry) => entry.data())) {
      const admitted_day = epochDay(at.toDate());
      for (const id of member_ids) {
        await amendProfile(id, clock.now(), (profile) => ({ ...profile, admitted_day }));
      }
    }
  }
}

async function markWaiting(): Promise<void> {
  for await (const page of readInPages(everyoneWaiting)) {
    for (const { id } of page) {
      await accounts.doc(id).update({ waiting: true });
      // Any write of a profile gives it its `waiting_town`.
      await amendProfile(Number(id), clock.now(), (profile) => profile);
    }
  }
}

/** Counts an absence from admission, and gives the waitlist what it is now counted by. */
export async function updateWaitlist(): Promise<void> {
  await dateAbsences();
  await dateAdmissions();
  await markWaiting();
}
