import { Timestamp } from 'firebase-admin/firestore';
import { findMemberId } from '../../members/auth/accounts';
import { mailboxHash } from '../../members/auth/address-bans';
import { invitationRef } from '../../members/auth/invitations';
import { issueLink } from '../../members/auth/sign-in-links';
import { loadLanguage } from '../../members/settings/preferences';
import { route } from '../../platform/http/route';
import { queueMail } from '../../platform/mail/mail-queue';
import { checkQuota } from '../../platform/quota';
import { settings } from '../../platform/settings';
import { transact } from '../../platform/transact';
import { community } from '../../shared/community';
import { LINK_LIFETIME_MS } from '../../shared/limits';
import type { AuditAction } from '../../shared/moderation';
import type { Role } from '../../shared/roles';
import { appendAudit } from '../audit/audit-log';
import { requireMayGrant } from './change-role';
import { offerDetail, readInvitee } from './withdraw-invitation';

const lifetimeMs = LINK_LIFETIME_MS.invite;

/** Someone without an account is written to in the site's first language. */
async function languageOf(email: string) {
  const id = await findMemberId(email);
  return id === undefined ? community.languages[0] : loadLanguage(id);
}

export const invite = route('POST /v1/admin/invite', async ({ caller, body, now }) => {
  const { email, role } = body;
  requireMayGrant(caller, role);
  const language = await languageOf(email);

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
    // Apart from the links that anyone can ask for, so that neither can use up the other.
    const subject = `invited-${mailboxHash(email)}`;
    const recordUse = await checkQuota(transaction, 'linksPerMailbox', subject, now);
    recordUse();
    const expires_at = Timestamp.fromMillis(now.getTime() + lifetimeMs);
    transaction.set(invitationRef(email), { role, invited_by: caller.id, expires_at });
    log('invited', role);
    const { url, requestId: link_id } = issueLink(transaction, { email, lifetimeMs }, now);
    queueMail(transaction, { kind: 'invitation', email, language, role, url, link_id }, now);
    return url;
  });
  if (!url) return { ok: true, withdrawn: true };
  return { ok: true, debug_link: settings.isLocal ? url : undefined };
});
