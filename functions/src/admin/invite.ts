import { Timestamp } from 'firebase-admin/firestore';
import { findMemberId } from '../auth/accounts';
import { invitationRef } from '../auth/invitations';
import { issueLink } from '../auth/sign-in-links';
import { appendAudit } from '../moderation/audit/audit-log';
import { requireRankOver } from '../moderation/authority';
import { accessRef } from '../platform/access';
import { unavailable } from '../platform/errors';
import { route } from '../platform/http/route';
import { sha256 } from '../platform/ids';
import { logError } from '../platform/log';
import type { Letter } from '../platform/mail/letter';
import { sendMail } from '../platform/mail/send-mail';
import { checkQuota } from '../platform/quota';
import { settings } from '../platform/settings';
import { transact } from '../platform/transact';
import { DAY_MS, LINK_LIFETIME_MS } from '../shared/limits';
import type { Role } from '../shared/roles';
import { requireMayGrant } from './change-role';

const lifetimeMs = LINK_LIFETIME_MS.invite;

function invitationLetter(to: string, role: Role, url: string): Letter {
  const article = role === 'admin' ? 'an' : 'a';
  return {
    to,
    subject: 'You are invited to Earnest',
    paragraphs: [
      role === 'user'
        ? 'You are invited to join Earnest: intent-driven dating without the noise.'
        : `You are invited to join the Earnest team as ${article} ${role}.`,
      `The link signs you in. It works once, for the next ${lifetimeMs / DAY_MS} days.`,
    ],
    action: { label: 'Accept the invitation', url },
    footer: 'If this means nothing to you, ignore it. Nothing happens unless you sign in.',
  };
}

export const invite = route('POST /v1/admin/invite', async ({ caller, body, now }) => {
  const { email, role } = body;
  requireMayGrant(caller, role);
  const id = await findMemberId(email);
  const access = id === undefined ? undefined : (await accessRef(id).get()).data();
  if (id !== undefined && access) requireRankOver(caller, { id, role: access.role });

  const url = await transact(async (transaction) => {
    const recordUse = await checkQuota(transaction, 'linksPerAddress', sha256(email), now);
    recordUse();
    const expires_at = Timestamp.fromMillis(now.getTime() + lifetimeMs);
    transaction.set(invitationRef(email), { role, invited_by: caller.id, expires_at });
    const members = id === undefined ? [] : [id];
    // Who was offered power must be on record. A plain invitee's address is nobody's business.
    const detail = role === 'user' ? 'As user' : `${email} as ${role}`;
    appendAudit(transaction, { action: 'invited', actor: caller.id, members, detail }, now);
    return issueLink(transaction, { email, lifetimeMs }, now);
  });
  try {
    await sendMail(invitationLetter(email, role, url));
  } catch (error) {
    logError('invitation mail failed', error);
    throw unavailable('We could not send the email just now. Please try again in a moment.');
  }
  return { ok: true, debug_link: settings.isLocal ? url : undefined };
});
