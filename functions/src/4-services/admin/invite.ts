import { Timestamp } from 'firebase-admin/firestore';
import { appendAudit } from '../../1-members/audit/audit-log';
import { findMemberId } from '../../1-members/auth/accounts';
import { mailboxHash } from '../../1-members/auth/address-bans';
import { invitationRef } from '../../1-members/auth/invitations';
import { issueLink } from '../../1-members/auth/sign-in-links';
import { loadLanguage } from '../../1-members/settings/preferences';
import { unavailable } from '../../platform/errors';
import { route } from '../../platform/http/route';
import { logError } from '../../platform/log';
import { type Addressee, type Letter, letterTo } from '../../platform/mail/letter';
import { sendMail } from '../../platform/mail/send-mail';
import { checkQuota } from '../../platform/quota';
import { settings } from '../../platform/settings';
import { transact } from '../../platform/transact';
import { community } from '../../shared/community';
import { ownWords, t } from '../../shared/i18n/translate';
import { DAY_MS, LINK_LIFETIME_MS } from '../../shared/limits';
import type { AuditAction } from '../../shared/moderation';
import type { Role } from '../../shared/roles';
import { requireMayGrant } from './change-role';
import { offerDetail, readInvitee } from './withdraw-invitation';

const lifetimeMs = LINK_LIFETIME_MS.invite;

function invitationLetter(to: Addressee, role: Role, url: string): Letter {
  return letterTo(to, () => ({
    subject: t('You are invited to {site}'),
    paragraphs: [
      role === 'user'
        ? t('You are invited to join {site}. {tagline}', { tagline: ownWords(community.tagline) })
        : t(
            'You are invited to join the {site} team as {role, select, moderator {a moderator} admin {an admin} other {a superadmin}}.',
            { role },
          ),
      t(
        'The link signs you in. It works once, for the next {days, plural, one {# day} other {# days}}.',
        { days: lifetimeMs / DAY_MS },
      ),
    ],
    action: { label: t('Accept the invitation'), url },
    footer: t('If this means nothing to you, ignore it. Nothing happens unless you sign in.'),
  }));
}

/** Someone without an account is written to in the site's first language. */
async function inviteeAt(email: string): Promise<Addressee> {
  const id = await findMemberId(email);
  return { email, language: id === undefined ? community.languages[0] : await loadLanguage(id) };
}

export const invite = route('POST /v1/admin/invite', async ({ caller, body, now }) => {
  const { email, role } = body;
  requireMayGrant(caller, role);

  const url = await transact(async (transaction) => {
    const { members, pendingRole } = await readInvitee(transaction, caller, email, now);
    const log = (action: AuditAction, offered: Role) => {
      const detail = offerDetail(email, offered);
      appendAudit(transaction, { action, actor: caller.id, members, detail }, now);
    };
    // This takes an offer back, so it is no invitation. The link that they have still signs them in.
    if (role === 'user' && pendingRole && pendingRole !== 'user') {
      transaction.update(invitationRef(email), { role });
      log('invitation_withdrawn', pendingRole);
      return undefined;
    }
    const recordUse = await checkQuota(transaction, 'linksPerAddress', mailboxHash(email), now);
    recordUse();
    const expires_at = Timestamp.fromMillis(now.getTime() + lifetimeMs);
    transaction.set(invitationRef(email), { role, invited_by: caller.id, expires_at });
    log('invited', role);
    return issueLink(transaction, { email, lifetimeMs }, now).url;
  });
  if (!url) return { ok: true, withdrawn: true };
  try {
    await sendMail(invitationLetter(await inviteeAt(email), role, url));
  } catch (error) {
    logError('invitation mail failed', error);
    throw unavailable('We could not send the email just now. Please try again in a moment.');
  }
  return { ok: true, debug_link: settings.isLocal ? url : undefined };
});
