import type { Letter } from '../../../platform/mail/letter';
import { settings } from '../../../platform/settings';
import { chatPath, newMatchLine, unreadLine } from '../wording';
import { unsubscribeUrl } from './unsubscribe';

const CHATS_LISTED = 10;

export interface ChatNews {
  matchId: number;
  name: string;
  isNewMatch: boolean;
  unread: number;
}

function counted(count: number, one: string, many: string): string[] {
  if (count === 0) return [];
  return [count === 1 ? one : `${count} ${many}`];
}

/** The subject holds only counts, since it shows on locked screens and in shared inboxes. */
export function digestLetter(memberId: number, to: string, news: ChatNews[]): Letter {
  const matches = news.filter(({ isNewMatch }) => isNewMatch).length;
  const messages = news.reduce((sum, { unread }) => sum + unread, 0);
  const summary = [
    ...counted(matches, 'a new match', 'new matches'),
    ...counted(messages, 'an unread message', 'unread messages'),
  ].join(' and ');
  const lines = [
    ...news
      .slice(0, CHATS_LISTED)
      .flatMap(({ name, isNewMatch, unread }) => [
        ...(isNewMatch ? [newMatchLine(name)] : []),
        ...(unread > 0 ? [unreadLine(name, unread)] : []),
      ]),
    ...(news.length > CHATS_LISTED ? [`…and ${news.length - CHATS_LISTED} more`] : []),
  ];
  const only = news.length === 1 ? news[0] : undefined;
  return {
    to,
    subject: `You have ${summary} on Earnest`,
    paragraphs: ['While you were away:', lines.join('\n')],
    action: only
      ? { label: 'Open the chat', url: settings.siteUrl + chatPath(only.matchId) }
      : { label: 'Open your messages', url: `${settings.siteUrl}/messages` },
    footer:
      'We write about matches and messages at most once an hour. You can choose which in Settings.',
    unsubscribeUrl: unsubscribeUrl(memberId),
  };
}
