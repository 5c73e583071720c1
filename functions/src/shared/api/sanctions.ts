import { z } from 'zod';
import { MEMBERS_PER_DECISION } from '../moderation';
import { id, listOf, oneOf } from '../schemas/values';
import type { Calls } from './call';
import { category, decided, hours, reason } from './staff';

const USER_IDS = `List the members’ ids: from 1 to the limit of ${MEMBERS_PER_DECISION}.`;
const userIds = listOf(
  z.array(id('Invalid user id'), USER_IDS).min(1, USER_IDS).max(MEMBERS_PER_DECISION, USER_IDS),
  USER_IDS,
);

const resultSchema = z.object({
  user_id: z.int(),
  outcome: z
    .enum(['sanctioned', 'already', 'refused', 'unfinished'])
    .describe(
      '`already`: they have this sanction, and got no second one. `unfinished`: time ran out or something failed, so send the request again.',
    ),
  sanction_id: z.int().optional(),
  flags_closed: z.int().optional(),
  error: z.string().optional().describe('With `refused`: a stable code.'),
  detail: z.string().optional().describe('With `refused`: a sentence for people.'),
});
export type SanctionResult = z.output<typeof resultSchema>;

export const sanctionCalls = {
  'POST /v1/admin/sanctions': {
    summary: `Gives up to ${MEMBERS_PER_DECISION} members the same sanction, and closes their open flags except the caller’s own reports. One member’s refusal stops no other. Safe to repeat.`,
    access: 'moderator',
    rate: 'requests',
    body: z.object({
      user_ids: userIds,
      kind: oneOf(['warning', 'timeout', 'permanent', 'ban']).describe('`ban` is `permanent`.'),
      reason,
      hours,
      category,
    }),
    output: decided.extend({
      results: z.array(resultSchema).describe('One for each member, in the order sent.'),
    }),
  },
} as const satisfies Calls;
