import { z } from 'zod';
import { TEXT_LENGTH } from '../limits';
import {
  CASE_ACTIONS,
  CASES_PAGE_SIZE,
  FLAG_OUTCOMES,
  FLAG_SOURCES,
  FLAGS_PER_DECISION,
  HOLD_HOURS,
  REMOVABLES,
  REPORT_CATEGORIES,
} from '../moderation';
import { ROLES } from '../roles';
import {
  caseFileSchema,
  caseSchema,
  personSchema,
  removedContentSchema,
  sanctionSchema,
} from '../schemas/moderation-views';
import {
  flag,
  id,
  listOf,
  ok,
  omittable,
  oneOf,
  paging,
  paragraph,
  timestamp,
} from '../schemas/values';
import type { Calls } from './call';
import { category, decided, flagWithEvidenceSchema, hours, reason, userParams } from './staff';

const caseRowSchema = z.object({
  user_id: z.int(),
  email: z.string().nullable(),
  name: z.string().nullable(),
  role: z.enum(ROLES),
  category: z.enum(REPORT_CATEGORIES).describe('The gravest.'),
  categories: z.array(z.enum(REPORT_CATEGORIES)),
  sources: z.array(z.enum(FLAG_SOURCES)),
  reporters: z.int().describe('How many different members have reported.'),
  flag_count: z.int(),
  flag_ids: z.array(z.int()).describe(`The ${FLAGS_PER_DECISION} gravest and oldest.`),
  opened_at: timestamp,
  escalated: z.boolean(),
  open_by: z.array(personSchema).describe('The staff who have it on their screen.'),
});

const noteSchema = z.object({
  id: z.int(),
  author: personSchema,
  text: z.string(),
  created_at: timestamp,
});
export type Note = z.output<typeof noteSchema>;
const note = paragraph('A note', TEXT_LENGTH.reason);

const caseDetailSchema = z.object({
  user_id: z.int(),
  member: caseSchema.nullable().describe('Null once the account is gone.'),
  flags: z.array(flagWithEvidenceSchema).describe('The open ones, gravest first.'),
  remains: caseFileSchema
    .extend({ removed: z.array(removedContentSchema) })
    .nullable()
    .describe('What is still kept, once the account is gone.'),
  notes: z.array(noteSchema).describe('Oldest first.'),
  legal_hold: z.boolean(),
});
export type CaseDetail = z.output<typeof caseDetailSchema>;

const FLAG_IDS = `List the flags that you saw: from 1 to the limit of ${FLAGS_PER_DECISION}.`;
const flagIds = listOf(
  z.array(id('Invalid flag id'), FLAG_IDS).min(1, FLAG_IDS).max(FLAGS_PER_DECISION, FLAG_IDS),
  FLAG_IDS,
);

const ITEM_ID = 'Give the id of the photo, video or prompt.';
const held = decided.extend({ held_until: timestamp.nullable() });

export const caseCalls = {
  'GET /v1/admin/cases': {
    summary:
      'Members with open flags. Reporters take turns, and each round is by the gravest category, then the most reporters, then age.',
    access: 'moderator',
    rate: 'requests',
    query: z.object({
      limit: paging(CASES_PAGE_SIZE).limit,
      after: omittable(id('Invalid user id')).describe(
        'The user_id of the previous page’s last row.',
      ),
      category: omittable(oneOf(REPORT_CATEGORIES)),
      source: omittable(oneOf([...FLAG_SOURCES, 'escalated'])),
    }),
    output: z.object({ items: z.array(caseRowSchema), total: z.int() }),
  },
  'GET /v1/admin/cases/:id': {
    summary: 'A member’s open flags with their evidence, their profile, history and notes. Logged.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    output: caseDetailSchema,
  },
  'POST /v1/admin/cases/:id': {
    summary: 'Decides these flags at once, with at most one sanction. Any other flag stays open.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({
      action: oneOf(CASE_ACTIONS),
      reason: omittable(reason),
      category,
      hours,
      flag_ids: flagIds,
    }),
    output: decided.extend({ outcome: z.enum(FLAG_OUTCOMES) }),
  },
  'PUT /v1/admin/cases/:id/presence': {
    summary:
      'Tells colleagues for 90 seconds that the caller has this case open, or no longer has.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({ open: flag }),
    output: ok,
  },
  'POST /v1/admin/cases/:id/notes': {
    summary: 'Adds a note that only staff can read. The same note twice is kept once.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({ text: note }),
    output: z.array(noteSchema),
  },
  'POST /v1/admin/cases/:id/escalate': {
    summary:
      'Passes a case up with a note. The admins are mailed, and only they can then decide it.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({ text: note }),
    output: z.array(noteSchema),
  },
  'PUT /v1/admin/cases/:id/legal-hold': {
    summary:
      'Keeps all evidence about a member from the purge, or ends that. The member is not told.',
    access: 'admin',
    rate: 'requests',
    params: userParams,
    body: z.object({ held: flag }),
    output: z.object({ legal_hold: z.boolean() }),
  },
  'POST /v1/admin/users/:id/remove': {
    summary:
      'Takes one thing off a profile. The member is told, and gets it back if an appeal is accepted.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    body: z.object({
      what: oneOf(REMOVABLES),
      id: omittable(z.union([z.int(), z.string().trim().max(100, ITEM_ID)], ITEM_ID)).describe(
        'Of the prompt, or of the photo or video.',
      ),
      seen: omittable(paragraph('The text', TEXT_LENGTH.bio)).describe(
        'The words that were read. If they have changed, the answer is 409.',
      ),
      reason,
    }),
    output: decided.extend({ sanction: sanctionSchema }),
  },
  'POST /v1/admin/users/:id/hold': {
    summary: `Keeps a member out of feeds until their case is decided, for at most ${HOLD_HOURS} hours. They are told.`,
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    output: held,
  },
  'DELETE /v1/admin/users/:id/hold': {
    summary: 'Ends a hold early.',
    access: 'moderator',
    rate: 'requests',
    params: userParams,
    output: held,
  },
} as const satisfies Calls;
