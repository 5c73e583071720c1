import { currentLanguage, t } from '../../shared/i18n/translate';

/** Direction marks in a name must not turn our words around. In English none follow it. */
const harmless = (name: string) =>
  currentLanguage() === 'en' ? name : name.replace(/\p{Bidi_Control}/gu, '');

export const newMatchLine = (name: string) =>
  t('You matched with {name}', { name: harmless(name) });

export function unreadLine(name: string, unread: number): string {
  return t('{unread, plural, one {# unread message} other {# unread messages}} from {name}', {
    unread,
    name: harmless(name),
  });
}

export const chatPath = (matchId: number) => `/chat/${matchId}`;

export const LIKES_PATH = '/likes';
