import { accountRef } from '../auth/accounts';
import { matchesOf, messagesOf } from '../chat/chat-store';
import { decisionOf, otherIn, pairsOf } from '../matching/pairs';
import { flags } from '../moderation/flags/flag-store';
import { reportView } from '../moderation/flags/flag-views';
import { loadSanctions } from '../moderation/sanctions/member-record';
import { sanctionView } from '../moderation/sanctions/sanction-views';
import { iso, isoOrNull } from '../moderation/times';
import { exportNotices } from '../notices/member-data';
import { db, readAll } from '../platform/firebase';
import { signedOut } from '../platform/http/caller';
import { route } from '../platform/http/route';
import { blankProfile } from '../profiles/profile';
import { profileRef } from '../profiles/profile-store';
import { ownProfileView } from '../profiles/profile-views';
import { preferencesRef, settingsView } from '../settings/preferences';
import { pick } from '../shared/records';
import { verificationRef, verificationView } from '../verification/verification-store';
import { loadStaffAccess } from './staff-access';

/** Only the member's own side: who passed on them or blocked them is the other person's data. */
async function exportDecisions(id: number) {
  const pairs = (await pairsOf(id).get()).docs.map((pair) => pair.data());
  return pairs
    .map((pair) => ({
      user_id: otherIn(pair, id),
      decision: decisionOf(pair, id),
      blocked: pair.blocks.some(({ by }) => by === id),
    }))
    .filter(({ decision, blocked }) => decision !== null || blocked);
}

/** Of a match that has ended, the partner's messages stay as hidden as they are on the site. */
async function exportChats(id: number) {
  const chats = [];
  for (const match of (await matchesOf(id).get()).docs.map((each) => each.data())) {
    const { docs } = await messagesOf(match.id).orderBy('seq').get();
    chats.push({
      match_id: match.id,
      partner_id: match.members.map(Number).find((member) => member !== id),
      matched_at: iso(match.created_at),
      ended_at: isoOrNull(match.ended_at),
      messages: docs
        .map((message) => message.data())
        .filter(({ from_user_id }) => match.status === 'active' || from_user_id === id)
        .map((message) => ({
          ...pick(message, ['from_user_id', 'content']),
          created_at: iso(message.created_at),
        })),
    });
  }
  return chats;
}

export const exportAccount = route(
  'GET /v1/account/export',
  async ({ caller: { id, role }, now }) => {
    const [
      [account, profile, preferences, verification],
      decisions,
      chats,
      reports,
      sanctions,
      staff_access,
      notices,
    ] = await Promise.all([
      readAll(db, [accountRef(id), profileRef(id), preferencesRef(id), verificationRef(id)]),
      exportDecisions(id),
      exportChats(id),
      flags.where('reporter_id', '==', id).get(),
      loadSanctions(id),
      loadStaffAccess(id),
      exportNotices(id),
    ]);
    if (!account) throw signedOut();

    return {
      exported_at: now.toISOString(),
      account: {
        ...pick(account, ['id', 'email', 'last_login_ip']),
        role,
        created_at: iso(account.created_at),
        last_login_at: isoOrNull(account.last_login_at),
        last_active_at: isoOrNull(account.last_active_at),
      },
      settings: settingsView(profile ?? blankProfile(id), preferences),
      profile: profile ? ownProfileView(profile, now) : null,
      verification: verificationView(profile, verification, now),
      decisions,
      chats,
      reports: reports.docs.map((flag) => reportView(flag.data())),
      sanctions: sanctions.map((sanction) => sanctionView(sanction, now)),
      staff_access,
      notices,
    };
  },
);
