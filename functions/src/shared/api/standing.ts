import { z } from 'zod';
import { msg } from '../i18n/translate';
import { TEXT_LENGTH } from '../limits';
import { FLAG_OUTCOMES, REPORT_CATEGORIES, REPORT_TYPES } from '../moderation';
import { appealSchema, sanctionSchema } from '../schemas/moderation-views';
import { id, ok, omittable, oneOf, paragraph, timestamp } from '../schemas/values';
import type { Calls } from './call';

const fraudWarningSchema = z.object({
  user_id: z.int().describe('The account that the caller wrote to.'),
  display_name: z
    .string()
    .nullable()
    .describe('As the caller knew it. Null if it went with a deleted profile.'),
  later_name: z.string().nullable().describe('A newer name that the caller may have seen.'),
  first_wrote_at: timestamp.nullable().describe('Null for a like’s comment.'),
  created_at: timestamp,
  acknowledged_at: timestamp.nullable(),
});
export type FraudWarningView = z.output<typeof fraudWarningSchema>;

const standingSchema = z.object({
  sanction: sanctionSchema.nullable().describe('The strongest timeout or ban in force.'),
  appeal: appealSchema.nullable().describe('The latest appeal.'),
  warnings: z.array(sanctionSchema).describe('Those not yet acknowledged, oldest first.'),
  history: z.array(sanctionSchema).describe('Every sanction, newest first.'),
  held_until: timestamp
    .nullable()
    .describe('Until then the caller is kept out of feeds, for a moderator to look.'),
  awaiting_review: z
    .boolean()
    .describe('The hold began automatically, and the caller cannot like while it lasts.'),
  may_appeal: z.array(z.int()).describe('The ids of the sanctions that can be appealed now.'),
  fraud_warnings: z
    .array(fraudWarningSchema)
    .describe('People the caller wrote to who are banned for a scam, newest first.'),
  profile_deletions: z
    .array(z.object({ at: timestamp, reason: z.string().nullable() }))
    .describe('Each time that an admin deleted the caller’s profile, newest first.'),
});
export type Standing = z.output<typeof standingSchema>;

const reportSchema = z.object({
  id: z.int(),
  user_id: z.int(),
  display_name: z.string().nullable().describe('As it was when reported.'),
  type: z.enum(REPORT_TYPES),
  category: z.enum(REPORT_CATEGORIES),
  reason: z.string(),
  status: z.enum(['open', 'closed']),
  outcome: z.enum(FLAG_OUTCOMES).nullable(),
  removed: z.boolean().describe('The warning was that something was taken down.'),
  created_at: timestamp,
  decided_at: timestamp.nullable(),
});
export type Report = z.output<typeof reportSchema>;

const sanctionId = id(msg('Invalid sanction id'));

/** A member's own side of moderation. */
export const standingCalls = {
  'GET /v1/mod/status': {
    summary: 'The caller’s restriction, warnings and appeals.',
    access: 'account',
    rate: 'requests',
    output: standingSchema,
  },
  'POST /v1/mod/appeal': {
    summary:
      'Appeals the named sanction, or else the restriction in force or the last removal. One appeal is open at a time.',
    access: 'account',
    rate: 'requests',
    body: z.object({
      message: paragraph(msg('field|An appeal'), TEXT_LENGTH.reason),
      sanction_id: omittable(sanctionId),
    }),
    output: standingSchema,
  },
  'POST /v1/mod/warnings/:id/acknowledge': {
    summary: 'Records that the caller has read a warning.',
    access: 'account',
    rate: 'requests',
    params: z.object({ id: sanctionId }),
    output: standingSchema,
  },
  'POST /v1/mod/fraud-warnings/:id/acknowledge': {
    summary: 'Records that the caller has read the fraud warning about this member.',
    access: 'account',
    rate: 'requests',
    params: z.object({ id: id(msg('Invalid profile id')) }),
    output: standingSchema,
  },
  'POST /v1/reports': {
    summary: 'Reports a profile, a message or a photo or video, and keeps a copy of it.',
    access: 'member',
    rate: 'reports',
    countedElsewhere: true,
    body: z.object({
      user_id: id(msg('Invalid profile id')),
      type: oneOf(REPORT_TYPES),
      category: omittable(oneOf(REPORT_CATEGORIES)).describe('Without it, other.'),
      reason: paragraph(msg('field|A reason'), TEXT_LENGTH.reason),
      message_id: omittable(id(msg('Invalid message id'))),
      media_id: omittable(id(msg('Invalid media id'))),
    }),
    output: reportSchema,
  },
  'GET /v1/reports': {
    summary: 'The caller’s latest reports with their outcomes, newest first.',
    access: 'member',
    rate: 'requests',
    output: z.array(reportSchema),
  },
  'DELETE /v1/profiles/me': {
    summary: 'Erases the caller’s profile, media, likes and matches. The account stays.',
    access: 'account',
    rate: 'saves',
    output: ok,
  },
} as const satisfies Calls;
