import { z } from 'zod';
import { msg } from '../i18n/translate';
import { PAGE_SIZE, PASSES_AT_ONCE } from '../limits';
import { candidateSchema, likeNoteSchema } from '../schemas/profile-views';
import { flag, id, listOf, ok, omittable, oneOf, paging, timestamp } from '../schemas/values';
import type { Calls } from './call';

const LIKER_GROUPS = ['fitting', 'outside'] as const;
export type LikerGroup = (typeof LIKER_GROUPS)[number];

const likerSchema = z.object({
  id: z.int(),
  group: z.enum(LIKER_GROUPS).describe('Whether they pass the caller’s own filters.'),
  has_comment: z.boolean(),
});
export type Liker = z.output<typeof likerSchema>;

const sentLikeSchema = candidateSchema.extend({
  sent_note: likeNoteSchema.nullable().describe('What the caller’s like said, and of which part.'),
  liked_at: timestamp.nullable().describe('Null for a like from before times were kept.'),
});
export type SentLike = z.output<typeof sentLikeSchema>;

const IDS_MESSAGE = `Give a list of profile ids. The limit is ${PASSES_AT_ONCE} at once.`;
const idsBody = z.object({
  ids: listOf(
    z.array(id(msg('Invalid profile id')), IDS_MESSAGE).max(PASSES_AT_ONCE, IDS_MESSAGE),
    IDS_MESSAGE,
  ),
});

export const likeCalls = {
  'GET /v1/matches/liked': {
    summary:
      'Undecided people who liked the caller: first those who pass the filters, and comments before bare likes.',
    access: 'onboarded',
    rate: 'reads',
    query: z.object({
      ...paging(PAGE_SIZE.feed),
      group: omittable(oneOf(LIKER_GROUPS)).describe('Only one part of the list.'),
      outside_filters: omittable(flag).describe(
        'The feed’s second list instead: the likers whom its first leaves out, by score.',
      ),
    }),
    output: z.object({ items: z.array(candidateSchema), total: z.int() }),
  },
  'GET /v1/matches/likers': {
    summary: 'Everyone in GET /v1/matches/liked, in the same order and without their cards.',
    access: 'onboarded',
    rate: 'reads',
    output: z.array(likerSchema),
  },
  'POST /v1/matches/pass': {
    summary:
      'Passes on several members. It skips those whom the caller has liked or may not see. Each new pass counts against the limit.',
    access: 'onboarded',
    rate: 'decisions',
    countedElsewhere: true,
    body: idsBody,
    output: z.object({
      passed: z.array(z.int()).describe('Those of the ids who are now passed on.'),
    }),
  },
  'POST /v1/matches/undo-passes': {
    summary: 'Takes back the passes on these members, and never a like.',
    access: 'onboarded',
    rate: 'decisions',
    countedElsewhere: true,
    body: idsBody,
    output: ok,
  },
  'GET /v1/matches/sent': {
    summary:
      'The caller’s likes that are not matches, newest first, without anyone who may not be shown now.',
    access: 'onboarded',
    rate: 'reads',
    query: z.object(paging(PAGE_SIZE.feed)),
    output: z.object({ items: z.array(sentLikeSchema), total: z.int() }),
  },
  'DELETE /v1/matches/sent/unlisted': {
    summary:
      'Takes back the likes that GET /v1/matches/sent leaves out. It does not tell whether there were any.',
    access: 'onboarded',
    rate: 'decisions',
    countedElsewhere: true,
    output: ok,
  },
} as const satisfies Calls;
