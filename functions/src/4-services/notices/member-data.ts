import { devicesOf } from '../../1-members/settings/push-devices';
import { conversationsOf, NEWS_KINDS } from '../../2-dating/chat/chat-store';
import { pushesFor } from '../../2-dating/chat/push-queue';
import { deleting, type MemberData } from '../../platform/data-declaration';
import { likeNoticeRef } from './announce-likes';
import { mailingRef } from './mail/digest-queue';

const unmailedChatsOf = (memberId: number) =>
  conversationsOf(memberId).where('unmailed', 'array-contains-any', NEWS_KINDS);

/** Names each device's push service but not its endpoint or keys, which are credentials. */
async function exportNotices(memberId: number) {
  const [mailing, likeNotice, devices, pushes, chats] = await Promise.all([
    mailingRef(memberId).get(),
    likeNoticeRef(memberId).get(),
    devicesOf(memberId).get(),
    pushesFor(memberId).get(),
    unmailedChatsOf(memberId).get(),
  ]);
  return {
    last_mail_at: mailing.data()?.last_sent_at.toDate().toISOString() ?? null,
    last_like_notice_at: likeNotice.data()?.last_sent_at.toDate().toISOString() ?? null,
    push_devices: devices.docs.map((device) => ({
      service: new URL(device.data().endpoint).hostname,
      subscribed_at: device.data().subscribed_at.toDate().toISOString(),
    })),
    queued: [
      ...chats.docs.flatMap((chat) => {
        const { match_id, unmailed = [] } = chat.data();
        return unmailed.map((kind) => ({ by: 'mail', kind, match_id }));
      }),
      ...pushes.docs.map((push) => {
        const news = push.data();
        return {
          by: 'push',
          kind: news.kind,
          match_id: news.kind === 'likes' ? null : news.match_id,
        };
      }),
    ],
  };
}

export const noticeData: MemberData = {
  collections: ['mailings', 'likeNotices', 'pushOutbox'],
  export: async ({ id }) => ({ notices: await exportNotices(id) }),
  erase: { withAccount: { atOnce: deleting(({ id }) => [mailingRef(id), likeNoticeRef(id)]) } },
};
