import { z } from 'zod';
import { AGE, TEXT_LENGTH } from '../limits';
import {
  APPEAL_STATUSES,
  FLAG_ACTIONS,
  FLAG_OUTCOMES,
  QUEUE_PAGE_SIZE,
  REPORT_CATEGORIES,
  REPORT_TYPES,
  SANCTION_KINDS,
  TIMEOUT_HOURS,
} from '../moderation';
import { ROLES } from '../roles';
import {
  caseSchema,
  evidenceSchema,
  flagSummarySchema,
  memberSummarySchema,
  personSchema,
  sanctionSchema,
} from '../schemas/moderation-views';
import {
  decimal,
  email,
  id,
  integer,
  line,
  ok,
  omittable,
  oneOf,
  paging,
  paragraph,
  timestamp,
} from '../schemas/values';
import type { Calls } from './call';

export const userParams = z.object({ id: id('Invalid user id') });
export const reason = paragraph('A reason', TEXT_LENGTH.reason);
export const category = omittable(oneOf(REPORT_CATEGORIES)).describe(
  'What the sanction is for. A ban for `scam` warns everyone who has written to the member.',
);
export const decided = ok.extend({
  changed: z.boolean().describe('False when this had been done already.'),
});

const flagParams = z.object({ id: id('Invalid flag id') });
const queuePage = z.object({
  limit: paging(QUEUE_PAGE_SIZE).limit,
  after: omittable(id('Invalid row id')).describe('The id of the previous page’s last row.'),
});
export const hours = omittable(
  decimal(
    TIMEOUT_HOURS.min,
    TIMEOUT_HOURS.max,
    `A timeout lasts from ${TIMEOUT_HOURS.min} to ${TIMEOUT_HOURS.max.toLocaleString('en')} hours.`,
  ),
).transform((given) => given ?? TIMEOUT_HOURS.default);

const flagRowSchema = z.object({
  id: z.int(),
  type: z.enum(REPORT_TYPES),
  automatic: z.boolean(),
  signal: flagSummarySchema.shape.signal,
  reported_user_id: z.int(),
  reported_email: z.string().nullable(),
  reported_name: z.string().nullable(),
  reported_role: z.enum(ROLES),
  reason: z
    .string()
    .nullable()
    .describe('Null in a report about staff whom the caller cannot judge.'),
  created_at: timestamp,
});

const sanctionRowSchema = z.object({
  id: z.int(),
  user_id: z.int(),
  email: z.string(),
  kind: z.enum(SANCTION_KINDS),
  reason: z.string(),
  issued_by_me: z.boolean(),
  created_at: timestamp,
  expires_at: timestamp.nullable(),
  appeal_message: z.string().nullable(),
  appeal_status: z.enum(APPEAL_STATUSES).nullable(),
  appealed_at: timestamp.nullable(),
});
export type SanctionRow = z.output<typeof sanctionRowSchema>;

export const flagWithEvidenceSchema = flagSummarySchema.extend({
  reported_user_id: z.int(),
  reporter: personSchema
    .extend({
      dismissed: z.int().describe('Of all their reports that have been decided.'),
      upheld: z.int(),
    })
    .nullable(),
  evidence: evidenceSchema.nullable().describe('Null once it has been purged.'),
});
export type FlagWithEvidence = z.output<typeof flagWithEvidenceSchema>;

const flagDetailSchema = flagWithEvidenceSchema.extend({
  reported_email: z.string().nullable(),
  member: caseSchema.nullable().describe('Null once the account is gone.'),
});

/** What moderators, and everyone above them, can do. */
const SEARCH_LENGTH = 120;

const filePart = {
  query: z.object({ part: omittable(integer(0, 99)) }),
  output: z.object({ content_type: z.string(), parts: z.int(), base64: z.string() }),
};

export const staffCalls = {
  'GET /v1/admin/flags': {
    summary:
      'Open flags, without those about the caller. Reporters take turns, and within a round the oldest comes first.',
    access: 'moderator',
    rate: 'requests',
    query: queuePage,
    output: z.array(flagRowSchema),
  },
  'GET /v1/admin/flags/:id': {
    summary: 'A flag with its evidence and the member’s history. Logged.',
    access: 'moderator',
    rate: 'requests',
    params: flagParams,
    output: flagDetailSchema,
  },
  'GET /v1/admin/flags/:id/media/:mediaId': {
    summary: 'One part of the copy of a reported photo or video. Logged.',
    access: 'moderator',
    rate: 'requests',
    params: flagParams.extend({ mediaId: id('Invalid media id') }),
    ...filePart,
  },
  'GET /v1/admin/removals/:id/media': {
    summary: 'One part of the photo or video that this sanction removed. Logged.',
    access: 'moderator',
    rate: 'requests',
    params: z.object({ id: id('Invalid sanction id') }),
    ...filePart,
  },
  'POST /v1/admin/flags/:id': {
    summary: 'Decides a flag. All but `dismiss` need a reason, which the member is shown.',
    access: 'moderator',
    rate: 'requests',
    params: flagParams,
    body: z.object({ action: oneOf(FLAG_ACTIONS), reason: omittable(reason), category, hours }),
    output: decided.extend({ outcome: z.enum(FLAG_OUTCOMES) }),
  },
  'GET /v1/admin/bans': {
    summary: 'Bans and timeouts in force, newest first.',
    access: 'moderator',
    rate: 'requests',
    query: queuePage,
    output: z.array(sanctionRowSchema),
  },
  'GET /v1/admin/appeals': {
    summary: 'Open appeals, oldest first.',
    access: 'moderator',
    rate: 'requests',
    query: queuePage,
    output: z.array(sanctionRowSchema),
  },
  'POST /v1/admin/bans/:id/resolve': {
    summary: 'Accepts or denies a sanction’s appeal, or lifts it. The member is shown the reason.',
    access: 'moderator',
    rate: 'requests',
    params: z.object({ id: id('Invalid sanction id') }),
    body: z.object({
      action: oneOf(['accept', 'deny', 'lift']),
      reason: omittable(reason),
      appealed_at: omittable(z.iso.datetime('Give the time of the appeal, in UTC.')).describe(
        'When the appeal that was read was made. If a later one exists, the answer is 409.',
      ),
    }),
    output: decided,
  },
  'GET /v1/admin/lookup': {
    summary: 'The member with this exact address. Logged.',
    access: 'moderator',
    rate: 'requests',
    query: z.object({ email }),
    output: memberSummarySchema,
  },
  'GET /v1/admin/members': {
    summary: 'Up to 20 members by a part of their name, and by age and town. Logged.',
    access: 'moderator',
    rate: 'requests',
    query: z.object({
      name: line('A name', SEARCH_LENGTH),
      age: omittable(integer(0, AGE.max)),
      town: omittable(line('A town', SEARCH_LENGTH)),
    }),
    output: z.object({
      items: z.array(
        memberSummarySchema
          .pick({ id: true, display_name: true, avatar_url: true })
          .extend({ age: z.int().nullable(), town: z.string().nullable() }),
      ),
      more: z.boolean().describe('A narrower search may find others.'),
    }),
  },
  'GET /v1/admin/users/:id/case': {
    summary: 'A member’s profile and moderation history. Logged.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    output: caseSchema,
  },
  'POST /v1/admin/users/:id/sanction': {
    summary: 'Warns, times out or bans a member, and mails them the reason.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({ kind: oneOf(['warning', 'timeout', 'permanent']), reason, category, hours }),
    output: decided.extend({ sanction: sanctionSchema }),
  },
  'POST /v1/admin/users/:id/unban': {
    summary: 'Lifts all of a member’s bans and timeouts.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    output: decided,
  },
} as const satisfies Calls;
