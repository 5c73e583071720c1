import { setTimeout as delay } from 'node:timers/promises';
import { conversationRef } from '../../../dating/chat/chat-store';
import { countLikers } from '../../../dating/matching/feed/load-feed';
import { devicesOf, removeDevice } from '../../../members/settings/push-devices';
import { clock } from '../../../platform/clock';
import { inLanguage } from '../../../platform/language/in-language';
import { claimPush, pushQueue, type QueuedPush } from '../../../platform/push-queue';
import { workThrough } from '../../../platform/work-through';
import type { PushPayload } from '../../../shared/api/notifications';
import { t } from '../../../shared/i18n/translate';
import { loadPartnerName, loadRecipient, type Recipient } from '../recipients';
import { unreadNews } from '../unread-news';
import { chatPath, LIKES_PATH, newMatchLine, unreadLine } from '../wording';
import { sendPush } from './send-push';

/** Time for an open chat to mark the message read, so that no phone buzzes beside it. */
const GRACE_MS = 2000;
/** The function is billed while it waits, and an open chat has mostly done so by now. */
const FIRST_LOOK_MS = 500;
const GIVE_UP_MS = 60 * 60_000;

async function payloadFor(
  push: QueuedPush,
  recipient: Recipient,
  now: Date,
): Promise<PushPayload | undefined> {
  if (push.kind === 'likes') {
    // Counted now, because a like may have been taken back while the push was waiting.
    const likes = recipient.preferences.push_likes ? await countLikers(push.member_id, now) : 0;
    if (likes === 0) return undefined;
    const body = t('{likes, plural, one {Someone likes you} other {# people like you}}', { likes });
    return { title: t('New likes'), body, path: LIKES_PATH };
  }
  const chat = (await conversationRef(push.member_id, push.match_id).get()).data();
  const name = chat && (await loadPartnerName(chat.partner_id, now));
  if (!chat || name === undefined) return undefined;
  const { preferences } = recipient;
  const path = chatPath(push.match_id);
  if (push.kind === 'match') {
    const payload = { title: t('New match'), body: newMatchLine(name), path };
    return preferences.push_matches && !chat.opened ? payload : undefined;
  }
  const { unread, latest } = await unreadNews(push.member_id, chat, preferences);
  // A later message has a push of its own, which counts this one too.
  const { at, since = at } = push;
  const isOwn =
    latest && latest.toMillis() >= since.toMillis() && latest.toMillis() <= at.toMillis();
  const isWanted = preferences.push_messages && unread > 0 && isOwn;
  return isWanted ? { title: t('New message'), body: unreadLine(name, unread), path } : undefined;
}

/** Returns the devices that are settled if any other is worth a later try, and otherwise null. */
async function attempt(push: QueuedPush, now: Date): Promise<string[] | null> {
  if (now.getTime() - push.at.toMillis() > GIVE_UP_MS) return null;
  const { docs } = await devicesOf(push.member_id).get();
  const devices = docs.filter(({ id }) => !push.settled.includes(id));
  const recipient = devices.length > 0 ? await loadRecipient(push.member_id, now) : undefined;
  const payload =
    recipient && (await inLanguage(recipient.language, () => payloadFor(push, recipient, now)));
  if (!recipient || !payload) return null;

  const settled = await Promise.all(
    devices.map(async (document) => {
      const device = document.data();
      const isSignedOut = device.subscribed_at.toMillis() < recipient.signedOutAt;
      const outcome = isSignedOut ? 'gone' : await sendPush(device, payload);
      if (outcome === 'gone') await removeDevice(push.member_id, device.endpoint);
      return outcome === 'later' ? [] : [document.id];
    }),
  );
  return settled.flat().length < devices.length ? [...push.settled, ...settled.flat()] : null;
}

/** Safe to call twice, and at once. A push that could not go stays queued for the job. */
async function deliverPush(id: string, now: Date): Promise<void> {
  const push = await claimPush(id, now);
  if (!push) return;
  const settled = await attempt(push, now);
  if (settled) await pushQueue.doc(id).update({ settled });
  else await pushQueue.doc(id).delete();
}

/** For the trigger. A message that has been read at once needs no claim, since nothing will be sent. */
export async function deliverNewPush(id: string): Promise<void> {
  const ref = pushQueue.doc(id);
  const push = (await ref.get()).data();
  if (!push) return;
  if (push.kind === 'message') {
    await delay(FIRST_LOOK_MS);
    const chat = (await conversationRef(push.member_id, push.match_id).get()).data();
    if (!chat?.unread) return void (await ref.delete());
    await delay(GRACE_MS - FIRST_LOOK_MS);
  }
  await deliverPush(id, clock.now());
}

/** Picks up what an outage or a lost trigger left behind. */
export async function deliverQueuedPushes(): Promise<void> {
  const { docs } = await pushQueue.select().get();
  // The time is read for each, because a claim must not be stale when it is made.
  await workThrough(docs, ({ id }) => deliverPush(id, clock.now()));
}
