import { daysUntil, isLive } from '../../members/auth/address-change/address-links';
import { invitationRef } from '../../members/auth/invitations';
import { signInLinks } from '../../members/auth/sign-in-links';
import { db, readAll } from '../../platform/firebase';
import type { MailWriter } from '../../platform/mail/mail-queue';
import { community } from '../../shared/community';
import { ownWords, t } from '../../shared/i18n/translate';

export const invitationLetter: MailWriter<'invitation'> = async (mail, now) => {
  const [link, invitation] = await readAll(db, [
    signInLinks.doc(mail.link_id),
    invitationRef(mail.email),
  ]);
  // Withdrawing an invitation spends its links.
  if (!link?.email || !isLive(link, now)) return undefined;
  const { role } = invitation ?? mail;
  return {
    subject: t('You are invited to {site}'),
    paragraphs: [
      role === 'user'
        ? t('You are invited to join {site}. {tagline}', { tagline: ownWords(community.tagline) })
        : t(
            'You are invited to join the {site} team as {role, select, moderator {a moderator} admin {an admin} other {a superadmin}}.',
            { role },
          ),
      t(
        'The link signs you in. It works once and expires in {days, plural, one {# day} other {# days}}.',
        { days: daysUntil(link.expires_at, now) },
      ),
    ],
    action: { label: t('Accept the invitation'), url: mail.url },
    footer: t(
      'If you were not expecting this, you can ignore it. Nothing happens unless you sign in.',
    ),
  };
};
