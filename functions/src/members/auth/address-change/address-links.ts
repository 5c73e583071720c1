import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import { randomToken, sha256 } from '../../../platform/ids';
import type { Wording } from '../../../platform/mail/letter';
import { settings } from '../../../platform/settings';
import { community } from '../../../shared/community';
import { currentLanguage, t } from '../../../shared/i18n/translate';
import { DAY_MS, LINK_LIFETIME_MS } from '../../../shared/limits';
import { maskApart } from './mask-apart';

/** Moves an account to the address that it was mailed to: a new one, or back to the old. */
export interface AddressLink {
  kind: 'move' | 'undo';
  member_id: number;
  from: string;
  to: string;
  created_at: Timestamp;
  expires_at: Timestamp;
}

/** By the hash of the token. */
const addressLinks = collection<AddressLink>('addressLinks');
export const addressLinkRef = (token: string) => addressLinks.doc(sha256(token));
export const addressLinksOf = (memberId: number) => addressLinks.where('member_id', '==', memberId);

export const isLive = ({ expires_at }: { expires_at: Timestamp }, now: Date) =>
  now.getTime() < expires_at.toMillis();

export const daysUntil = (end: Timestamp, now: Date) =>
  Math.ceil((end.toMillis() - now.getTime()) / DAY_MS);

export const isOpenUndo = (link: AddressLink, now: Date) =>
  link.kind === 'undo' && isLive(link, now);

/** Returns the token. */
export function issueAddressLink(
  transaction: Transaction,
  link: Pick<AddressLink, 'kind' | 'member_id' | 'from' | 'to'>,
  now: Date,
): string {
  const token = randomToken();
  transaction.create(addressLinkRef(token), {
    ...link,
    created_at: Timestamp.fromDate(now),
    expires_at: Timestamp.fromMillis(now.getTime() + LINK_LIFETIME_MS[link.kind]),
  });
  return token;
}

/** An address that an account has just left is kept free for it to come back to. */
export async function findUndoTo(transaction: Transaction, email: string, now: Date) {
  const { docs } = await transaction.get(addressLinks.where('to', '==', email));
  return docs.map((link) => link.data()).find((link) => isOpenUndo(link, now));
}

/** Another link to the same end, for an owner whose mail about the change was lost. Returns the token. */
export function repeatUndo(transaction: Transaction, undo: AddressLink): string {
  const token = randomToken();
  transaction.create(addressLinkRef(token), undo);
  return token;
}

/** It opens in the language of the mail that it is written into. */
export function addressLinkUrl(token: string): string {
  const url = `${settings.siteUrl}/address?token=${token}`;
  return currentLanguage() === community.languages[0] ? url : `${url}&lang=${currentLanguage()}`;
}

export const undoWording = (
  { from, to, expires_at }: AddressLink,
  token: string,
  now: Date,
): Wording => ({
  subject: t('Your email address on {site} has changed'),
  paragraphs: [
    t(
      'You now sign in with {next} instead of {old}. If you made this change, you do not need to do anything.',
      {
        next: maskApart(from, to),
        old: to,
      },
    ),
    t(
      'If it was not you, undo the change within {days, plural, one {# day} other {# days}}. Your account will go back to this address, and everyone else will be signed out of it.',
      {
        days: daysUntil(expires_at, now),
      },
    ),
  ],
  action: { label: t('Undo the change'), url: addressLinkUrl(token) },
  footer: t('Never share this link. Anyone who has it can sign in to your account.'),
});
