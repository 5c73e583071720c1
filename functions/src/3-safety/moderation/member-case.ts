import { recordAudit } from '../../1-members/audit/audit-log';
import { accountRef, findMemberId } from '../../1-members/auth/accounts';
import { avatarUrl } from '../../1-members/profiles/media-views';
import { profileRef } from '../../1-members/profiles/profile-store';
import { publicProfileView } from '../../1-members/profiles/profile-views';
import { accessRef, activeHold, activeRestriction } from '../../platform/access';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { iso, isoOrNull } from '../../platform/times';
import type { MemberCase, MemberSummary } from '../../shared/schemas/moderation-views';
import { noSuchMember, requireRankOver } from './authority';
import { flags } from './flags/flag-store';
import { flagSummaryView } from './flags/flag-views';
import { loadPeople } from './people';
import { loadRemovals, removedContent } from './removals/removal-store';
import { loadSanctions } from './sanctions/member-record';
import { sanctionView } from './sanctions/sanction-views';

const FLAGS_IN_A_CASE = 50;

async function loadMember(id: number, now: Date) {
  const [account, access, profile] = await readAll(db, [
    accountRef(id),
    accessRef(id),
    profileRef(id),
  ]);
  if (!account || !access) return null;
  const restriction = activeRestriction(access.restriction, now);
  const summary: MemberSummary = {
    id,
    email: account.email,
    role: access.role,
    status: restriction ? (restriction.kind === 'ban' ? 'banned' : 'timeout') : 'active',
    display_name: profile?.answers.display_name ?? null,
    avatar_url: profile ? avatarUrl(profile) : null,
    created_at: iso(account.created_at),
  };
  return { summary, profile, heldUntil: activeHold(access, now) };
}

async function latestFlagsAbout(id: number) {
  const { docs } = await flags
    .where('reported_id', '==', id)
    .orderBy('created_at', 'desc')
    .limit(FLAGS_IN_A_CASE)
    .get();
  return docs.map((flag) => flagSummaryView(flag.data()));
}

/** What staff can still reach of someone whose account is gone. */
export async function loadRemains(id: number) {
  const [flags, removals] = await Promise.all([latestFlagsAbout(id), loadRemovals(id)]);
  return { flags, removed: removals.map(removedContent) };
}

export async function loadCase(id: number, now: Date): Promise<MemberCase | null> {
  const [member, sanctions, removed, reports] = await Promise.all([
    loadMember(id, now),
    loadSanctions(id),
    loadRemovals(id),
    latestFlagsAbout(id),
  ]);
  if (!member) return null;
  const person = await loadPeople(sanctions.map(({ issued_by }) => issued_by));
  return {
    ...member.summary,
    profile: member.profile ? publicProfileView(member.profile, now) : null,
    held_until: isoOrNull(member.heldUntil),
    sanctions: sanctions.toReversed().map((sanction) => ({
      ...sanctionView(sanction, now),
      issued_by: person(sanction.issued_by),
      flag_id: sanction.flag_id,
      removed_content:
        removed.filter((each) => each.sanction_id === sanction.id).map(removedContent)[0] ?? null,
    })),
    flags: reports,
  };
}

export const lookUp = route('GET /v1/admin/lookup', async ({ caller, query, now }) => {
  const id = await findMemberId(query.email);
  const member = id === undefined ? null : await loadMember(id, now);
  if (!member) throw noSuchMember();
  await recordAudit({ action: 'looked_up', actor: caller.id, members: [member.summary.id] }, now);
  return member.summary;
});

export const viewCase = route('GET /v1/admin/users/:id/case', async ({ caller, params, now }) => {
  const found = await loadCase(params.id, now);
  if (!found) throw noSuchMember();
  requireRankOver(caller, found);
  await recordAudit({ action: 'case_viewed', actor: caller.id, members: [found.id] }, now);
  return found;
});
