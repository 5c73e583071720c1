import type { Wording } from '../../../platform/mail/letter';
import { settings } from '../../../platform/settings';
import { t } from '../../../shared/i18n/translate';
import { chatPath, newMatchLine, unreadLine } from '../wording';
import { unsubscribeUrl } from './unsubscribe';

const CHATS_LISTED = 10;

export interface ChatNews {
  matchId: number;
  name: string;
  isNewMatch: boolean;
  unread: number;
}

/** It holds only counts, since it shows on locked screens and in shared inboxes. */
function subjectOf(news: ChatNews[]): string {
  const matches = news.filter(({ isNewMatch }) => isNewMatch).length;
  const messages = news.reduce((sum, { unread }) => sum + unread, 0);
  if (messages === 0) {
    return t('You have {matches, plural, one {a new match} other {# new matches}} on {site}', {
      matches,
    });
  }
  if (matches === 0) {
    return t(
      'You have {messages, plural, one {an unread message} other {# unread messages}} on {site}',
      { messages },
    );
  }
  return t(
    'You have {matches, plural, one {a new match} other {# new matches}} and {messages, plural, one {an unread message} other {# unread messages}} on {site}',
    { matches, messages },
  );
}

export function digestWording(memberId: number, news: ChatNews[]): Wording {
  const more = news.length - CHATS_LISTED;
  const lines = [
    ...news
      .slice(0, CHATS_LISTED)
      .flatMap(({ name, isNewMatch, unread }) => [
        ...(isNewMatch ? [newMatchLine(name)] : []),
        ...(unread > 0 ? [unreadLine(name, unread)] : []),
      ]),
    ...(more > 0 ? [t('chats|…and {more, plural, one {# more} other {# more}}', { more })] : []),
  ];
  const only = news.length === 1 ? news[0] : undefined;
  return {
    subject: subjectOf(news),
    paragraphs: [t('While you were away:'), lines.join('\n')],
    action: only
      ? { label: t('Open the chat'), url: settings.siteUrl + chatPath(only.matchId) }
      : { label: t('Open your messages'), url: `${settings.siteUrl}/messages` },
    footer: t(
      'We email you about matches and messages at most once an hour. You can change this in Settings.',
    ),
    unsubscribeUrl: unsubscribeUrl(memberId),
  };
}
