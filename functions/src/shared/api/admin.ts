import { z } from 'zod';
import { FUNNEL_STEPS } from '../funnel';
import { AGE, PAGE_SIZE } from '../limits';
import { AUDIT_ACTIONS, AUDIT_PAGE_SIZE } from '../moderation';
import { GENDERS } from '../options';
import { recordOf } from '../records';
import { ROLES } from '../roles';
import { personSchema } from '../schemas/moderation-views';
import { mediaItemSchema } from '../schemas/profile-views';
import {
  email,
  id,
  integer,
  line,
  ok,
  omittable,
  oneOf,
  paging,
  timestamp,
} from '../schemas/values';
import type { Calls } from './call';
import { decided, reason, userParams } from './staff';

const fragment = omittable(line('A filter', 254));

const userQuerySchema = z.object({
  ...paging(PAGE_SIZE.adminUsers),
  name: fragment,
  email: fragment,
  ip: fragment,
  goal: fragment,
  role: omittable(oneOf(['all', ...ROLES])),
  gender: omittable(oneOf(['all', ...GENDERS])),
  age: omittable(integer(0, AGE.max)),
  last_active_days: omittable(integer(0, 99_999)),
});
export type UserQuery = z.output<typeof userQuerySchema>;

const userRowSchema = z.object({
  id: z.int(),
  email: z.string(),
  role: z.enum(ROLES),
  standing: z
    .enum(['active', 'waitlist', 'review', 'held', 'timeout', 'banned'])
    .describe('The gravest that applies. `review`: waiting for a moderator’s look.'),
  created_at: timestamp,
  last_login_at: timestamp.nullable(),
  last_login_ip: z.string().nullable(),
  profile: z
    .object({
      id: z.int(),
      display_name: z.string().nullable(),
      gender: z.enum(GENDERS).nullable(),
      age: z.int().nullable(),
      relationship_goal: z.string().nullable(),
    })
    .nullable(),
  media: z.array(mediaItemSchema).describe('The primary photo, if there is one.'),
});
export type UserRow = z.output<typeof userRowSchema>;

const auditEntrySchema = z.object({
  id: z.int(),
  at: timestamp,
  action: z.enum(AUDIT_ACTIONS),
  actor: personSchema.nullable().describe('Null for an operator’s command.'),
  members: z.array(personSchema).describe('Whom it concerns: both people, for a chat.'),
  flag_id: z.int().nullable(),
  detail: z.string().nullable(),
});
export type AuditEntryView = z.output<typeof auditEntrySchema>;

const activityDaySchema = z.object({
  day: z.iso.date(),
  sign_ups: z.int(),
  matches: z.int(),
  open_reports: z.int().describe('Open at the end of the day.'),
});
export type ActivityDay = z.output<typeof activityDaySchema>;

const funnelWeekSchema = z.object({
  week: z.iso.date().describe('Its Monday, in UTC.'),
  ...recordOf(FUNNEL_STEPS, () => z.int()),
});
export type FunnelWeek = z.output<typeof funnelWeekSchema>;

export const adminCalls = {
  'GET /v1/admin/users': {
    summary: 'Accounts, newest first. Name, email, IP and goal match any part, in any letter case.',
    access: 'admin',
    rate: 'requests',
    query: userQuerySchema,
    output: z.object({ items: z.array(userRowSchema), total: z.int() }),
  },
  'POST /v1/admin/invite': {
    summary: 'Queues an invitation by mail. The role is granted when the address next signs in.',
    access: 'admin',
    rate: 'requests',
    body: z.object({ email, role: omittable(oneOf(ROLES)).transform((role) => role ?? 'user') }),
    output: ok.extend({
      withdrawn: z
        .literal(true)
        .optional()
        .describe('`user` took the place of a pending staff role, and nothing was mailed.'),
      debug_link: z.url().optional().describe('Only on the emulators.'),
    }),
  },
  'POST /v1/admin/invite/withdraw': {
    summary: 'Ends a pending invitation and its links. Nothing is mailed. Logged.',
    access: 'admin',
    rate: 'requests',
    body: z.object({ email }),
    output: decided,
  },
  'POST /v1/admin/users/:id/role': {
    summary: 'Changes a member’s role.',
    access: 'admin',
    rate: 'requests',
    params: userParams,
    body: z.object({ role: oneOf(ROLES) }),
    output: decided.extend({ role: z.enum(ROLES) }),
  },
  'POST /v1/admin/users/:id/delete_profile': {
    summary: 'Erases a member’s profile, media, likes and matches. The account stays.',
    access: 'admin',
    rate: 'requests',
    params: userParams,
    body: z.object({ reason: omittable(reason).describe('Mailed and shown to the member.') }),
    output: decided,
  },
  'POST /v1/admin/impersonate': {
    summary: 'Signs in as a member who is not staff, for an hour. Logged.',
    access: 'superadmin',
    rate: 'requests',
    body: z.object({ email, reason: omittable(reason) }),
    output: z.object({
      token: z.string(),
      custom_token: z.string().describe('For signInWithCustomToken in a browser.'),
      expires_at: timestamp,
    }),
  },
  'GET /v1/admin/audit': {
    summary: 'The audit log, newest first.',
    access: 'admin',
    rate: 'requests',
    query: z.object({
      limit: paging(AUDIT_PAGE_SIZE).limit,
      after: omittable(id('Invalid row id')).describe('The id of the previous page’s last row.'),
      action: omittable(oneOf(AUDIT_ACTIONS)),
      email: omittable(email).describe('Only entries by or about this address.'),
    }),
    output: z.array(auditEntrySchema),
  },
  'GET /v1/admin/funnel': {
    summary:
      'Cards decided, likes answered, matches, chats with a reply, and dates planned and met, for the last eight weeks.',
    access: 'admin',
    rate: 'requests',
    output: z.array(funnelWeekSchema),
  },
  'GET /v1/admin/activity': {
    summary: 'Sign-ups, matches and open reports by UTC day, ending today.',
    access: 'admin',
    rate: 'requests',
    output: z.array(activityDaySchema),
  },
} as const satisfies Calls;
