import { FieldValue } from 'firebase-admin/firestore';
import { conversationRef, inboxes, matches } from '../../dating/chat/chat-store';
import { preferences, preferencesRef } from '../../members/settings/preferences';
import { devices } from '../../members/settings/push-devices';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';
import { evidence } from '../../safety/moderation/flags/evidence-store';
import { buildCaseQueue, countModerationDays } from './build-cases';
import { completeFlags } from './complete-flags';

/** Whoever had turned all mail off, or all pushes, must not get a new kind. */
async function keepNotificationsOff(): Promise<void> {
  for await (const page of readInPages(preferences)) {
    for (const found of page) {
      const stored = found.data();
      const off = {
        ...(stored.mail_matches === false &&
          stored.mail_messages === false && { mail_likes: false }),
        ...(stored.push_matches === false &&
          stored.push_messages === false && { push_likes: false }),
      };
      if (Object.keys(off).length > 0) await found.ref.update(off);
    }
  }
}

/** Evidence now also copies prompts, work, pronouns, captions and a like's comment. */
async function addBlanksToEvidence(): Promise<void> {
  for await (const page of readInPages(evidence)) {
    await Promise.all(
      page.map((found) => {
        const { profile, media } = found.data();
        return found.ref.set({
          profile: profile && { ...profile, work: null, pronouns: null, prompts: [] },
          media: media.map((item) => ({ ...item, caption: null })),
          like_comment: null,
        });
      }),
    );
  }
}

/** A send no longer touches the match, so what it kept there moves to the two conversations. */
async function moveChatState(): Promise<void> {
  const blanks = { revision: 0, changed: null, allow_photos: false, partner_allows_photos: false };
  for await (const page of readInPages(matches, 100)) {
    const batch = db.batch();
    for (const found of page) {
      const { id, members, status } = found.data();
      const { last_seq, replied } = found.data() as { last_seq?: number; replied?: boolean };
      if (last_seq === undefined) continue;
      const moved = { ...blanks, last_seq, ...(replied !== undefined && { replied }) };
      for (const member of status === 'active' ? members : [])
        batch.update(conversationRef(Number(member), id), moved);
      batch.update(found.ref, { last_seq: FieldValue.delete(), replied: FieldValue.delete() });
    }
    await batch.commit();
  }
}

async function dropUnreadTotals(): Promise<void> {
  for await (const page of readInPages(inboxes))
    await Promise.all(page.map(({ ref }) => ref.update('messages', FieldValue.delete())));
}

async function noteDevices(): Promise<void> {
  for await (const page of readInPages(devices)) {
    const owners = new Set(page.map((device) => device.data().member_id));
    await Promise.all(
      [...owners].map((id) => preferencesRef(id).set({ has_device: true }, { merge: true })),
    );
  }
}

export async function toFormat3(): Promise<void> {
  await keepNotificationsOff();
  await addBlanksToEvidence();
  await moveChatState();
  await dropUnreadTotals();
  await noteDevices();
  await completeFlags();
  await buildCaseQueue();
  await countModerationDays();
}
