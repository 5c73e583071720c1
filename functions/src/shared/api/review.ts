import { z } from 'zod';
import { MEMBERS_PER_DECISION, REVIEW_PAGE_SIZE, SIGNALS } from '../moderation';
import { hintSchema } from '../schemas/hints';
import { mediaItemSchema } from '../schemas/profile-views';
import { id, listOf, omittable, paging, timestamp } from '../schemas/values';
import type { Calls } from './call';

const reviewItemSchema = z.object({
  user_id: z.int(),
  display_name: z.string().nullable(),
  age: z.int().nullable(),
  town: z.string().nullable(),
  bio: z.string().nullable(),
  joined_at: timestamp,
  invented: z.boolean(),
  is_new: z.boolean().describe('Staff have never looked at this profile.'),
  media: z.array(mediaItemSchema.extend({ is_new: z.boolean() })),
  signals: z.array(z.enum(SIGNALS)).describe('Of the open automatic flags.'),
  open_flags: z.int().describe('Reports included.'),
  waiting: z.boolean(),
  waiting_until: timestamp.nullable(),
  hints: z.array(hintSchema),
  seen: z.string().describe('Stands for the photos, videos and signals that this item shows.'),
});
export type ReviewItem = z.output<typeof reviewItemSchema>;

const reviewResultSchema = z.object({
  user_id: z.int(),
  outcome: z
    .enum(['reviewed', 'already', 'changed', 'refused'])
    .describe(
      '`changed`: there is something that the caller was not shown, so nothing was marked.',
    ),
  detail: z.string().nullable().describe('Why it was refused.'),
});
export type ReviewResult = z.output<typeof reviewResultSchema>;

const MEMBERS = `List the members: from 1 to the limit of ${MEMBERS_PER_DECISION}.`;
const SEEN = `Give each item’s \`seen\`, up to the limit of ${MEMBERS_PER_DECISION}.`;

export const reviewCalls = {
  'GET /v1/admin/review': {
    summary:
      'Members who are new, have a new photo or are kept waiting. Those who wait come first, and then the oldest.',
    access: 'moderator',
    rate: 'requests',
    query: z.object(paging(REVIEW_PAGE_SIZE)),
    output: z.object({
      items: z.array(reviewItemSchema),
      total: z.int(),
      waiting: z.int().describe('How many of the total are kept waiting.'),
    }),
  },
  'POST /v1/admin/review': {
    summary:
      'Marks members as looked at, lets in those who wait, and dismisses their flags for a known or shared photo or text.',
    access: 'moderator',
    rate: 'requests',
    body: z.object({
      user_ids: listOf(
        z.array(id('Invalid user id'), MEMBERS).min(1, MEMBERS).max(MEMBERS_PER_DECISION, MEMBERS),
        MEMBERS,
      ),
      seen: omittable(
        listOf(z.array(z.string(SEEN).max(100, SEEN), SEEN).max(MEMBERS_PER_DECISION, SEEN), SEEN),
      ).describe('Of the items. Without it, the list as it was last sent to the caller counts.'),
    }),
    output: z.object({ results: z.array(reviewResultSchema) }),
  },
} as const satisfies Calls;
