// The words that the server writes into a chat are stored in English, and translated when read.
import type { Message } from './api/messages';
import { currentLanguage, msg, t } from './i18n/translate';

export const UNSENT = 'Message unsent';

export const DATE_ANSWERS = {
  accept: 'I’ve accepted the date.',
  decline: 'I’ve declined this date idea.',
  cancel: 'I’ve called the date off.',
};

const BY_CONTENT = new Map([
  [UNSENT, msg('Message unsent')],
  [DATE_ANSWERS.accept, msg('I’ve accepted the date.')],
  [DATE_ANSWERS.decline, msg('I’ve declined this date idea.')],
  [DATE_ANSWERS.cancel, msg('I’ve called the date off.')],
]);

const BY_KIND = { photo: msg('Photo'), voice: msg('Voice note'), date: msg('Date idea') };

/** A message's content as its reader should see it. A member's own words come back as they are. */
export function shownContent({
  kind = 'text',
  content,
}: {
  kind?: Message['kind'];
  content: string;
}): string {
  const standIn = kind === 'text' ? BY_CONTENT.get(content) : BY_KIND[kind];
  return standIn && currentLanguage() !== 'en' ? t(standIn) : content;
}
