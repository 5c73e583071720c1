import { auditLog } from '../../../src/staff/audit/audit-log';
import { mailAt } from '../../support/mail';
import { clientFor, type Member, onboard } from '../../support/members';

export const HOUR_MS = 3_600_000;

export const sanction = (staff: Member, member: { id: number }, kind: string, extra = {}) =>
  staff.ok(`POST /v1/admin/users/${member.id}/sanction`, { kind, reason: 'Rude', ...extra });

export const report = (reporter: Member, member: { id: number }, extra = {}) =>
  reporter.ok('POST /v1/reports', {
    user_id: member.id,
    type: 'profile',
    reason: 'Fake',
    ...extra,
  });

export async function impersonate(superadmin: Member, { email }: { email: string }) {
  return clientFor((await superadmin.ok('POST /v1/admin/impersonate', { email })).token);
}

/** A member's rows in the flags, bans or appeals list. */
export async function rowsAbout(staff: Member, list: string, { id }: { id: number }) {
  const rows = await staff.ok(`GET /v1/admin/${list}`);
  return rows.filter((row) => (row.user_id ?? row.reported_user_id) === id);
}

/** Oldest first, without sign-in links. */
export async function mailTo({ email }: { email: string }) {
  return (await mailAt(email)).filter(({ subject }) => !subject.includes('sign-in link'));
}

/** Oldest first. */
export async function auditAbout({ id }: { id: number }) {
  const { docs } = await auditLog.get();
  return docs
    .sort((a, b) => a.createTime.valueOf().localeCompare(b.createTime.valueOf()))
    .map((entry) => entry.data())
    .filter(({ member_ids }) => member_ids.includes(id));
}

/** Decides all that the queue shows about a member. */
export async function decideCase(
  staff: Member,
  member: { id: number },
  action: string,
  extra = {},
) {
  const [{ flag_ids }] = (await staff.ok('GET /v1/admin/cases')).items.filter(
    ({ user_id }) => user_id === member.id,
  );
  return staff.call(`POST /v1/admin/cases/${member.id}`, {
    action,
    reason: 'Rude',
    flag_ids,
    ...extra,
  });
}

export const several = (count: number) =>
  Promise.all(Array.from({ length: count }, () => onboard()));
