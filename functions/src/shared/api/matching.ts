import { z } from 'zod';
import { CLOSING_LINES } from '../closing-lines';
import { FILTER_NAMES } from '../filters';
import { msg } from '../i18n/translate';
import { PAGE_SIZE, TEXT_LENGTH } from '../limits';
import { FEED_ORDERS } from '../options';
import { keysOf } from '../records';
import { filterFields } from '../schemas/filter-fields';
import { latitude, longitude } from '../schemas/profile-patch';
import { candidateSchema, ownProfileSchema } from '../schemas/profile-views';
import { tripSchema } from '../schemas/trip';
import { flag, id, ok, omittable, oneOf, paging, paragraph, timestamp } from '../schemas/values';
import type { Calls } from './call';

const memberParams = z.object({ id: id(msg('Invalid profile id')) });
const feedPageSchema = z.object({ items: z.array(candidateSchema), total: z.int() });

const watchSchema = z.object({ watching: z.boolean() });

const circleQuery = z.object({
  ...filterFields,
  lat0: omittable(latitude),
  lon0: omittable(longitude),
});

const COUNT_BUCKETS = ['<50', '<500', '<1000', '>1000'] as const;

const gain = {
  gain_percent: z.int().min(0).max(100),
  gain: z.int().optional().describe('The exact number of people; admins only.'),
};

const filterImpactSchema = z.object({
  filter: z.enum(FILTER_NAMES),
  ...gain,
  next_radius: z
    .object({ radius_km: z.number().nullable(), ...gain })
    .optional()
    .describe('On the radius row: the smallest wider option that adds anyone. Null is global.'),
});
export type FilterImpact = z.output<typeof filterImpactSchema>;

const blockSchema = z.object({
  id: z.int(),
  display_name: z.string().nullable().describe('As it was when the block was made.'),
  blocked_at: timestamp,
});
export type BlockedMember = z.output<typeof blockSchema>;

export const matchingCalls = {
  'GET /v1/matches/search': {
    summary: 'Undecided people who pass the caller’s filters, likers first; or those passed on.',
    access: 'onboarded',
    rate: 'reads',
    query: z.object({
      ...paging(PAGE_SIZE.feed),
      status: omittable(oneOf(['passed'])),
      order: omittable(oneOf(FEED_ORDERS)).describe(
        'After the likers. The default is score; both hold the same people.',
      ),
    }),
    output: feedPageSchema,
  },
  'GET /v1/matches/new': {
    summary: 'How many in the caller’s feed, likers aside, have joined since the last visit.',
    access: 'onboarded',
    rate: 'reads',
    output: z.object({
      since: z.iso.date().nullable().describe('The last UTC day with a visit, before today.'),
      joined: z.int().describe('On that day or later. Everyone, if there is no such day.'),
      total: z.int(),
    }),
  },
  'GET /v1/matches/watch': {
    summary: 'Whether the caller is waiting for a mail about someone new.',
    access: 'onboarded',
    rate: 'requests',
    output: watchSchema,
  },
  'PUT /v1/matches/watch': {
    summary: 'Asks for one mail when the caller’s feed next has someone in it, or withdraws that.',
    access: 'onboarded',
    rate: 'saves',
    body: z.object({ watching: flag }),
    output: watchSchema,
  },
  'GET /v1/profiles/public/:id': {
    summary: 'One’s own profile, a match’s, a liker’s, or that of anyone who may be shown.',
    access: 'member',
    rate: 'reads',
    alsoAt: ['GET /v1/profiles/:id', 'GET /v1/profiles/by-id/:id', 'GET /v1/matches/profile/:id'],
    params: memberParams,
    output: candidateSchema,
  },
  'POST /v1/matches/:id/like': {
    summary:
      'Likes a member, or passes with like=false. A like may point at a prompt or a photo, and say something.',
    access: 'onboarded',
    rate: 'decisions',
    countedElsewhere: true,
    params: memberParams,
    query: z.object({ like: omittable(flag) }),
    allowsNullBody: true,
    body: z.object({
      comment: omittable(paragraph(msg('field|A comment'), TEXT_LENGTH.likeComment)).describe(
        'On a match it becomes a message in the chat.',
      ),
      prompt_id: omittable(z.string('Invalid prompt id')),
      media_id: omittable(id(msg('Invalid media id'))),
    }),
    output: z.object({ matched: z.boolean(), match_id: z.int().nullable() }),
  },
  'POST /v1/matches/:id/undo': {
    summary: 'Takes back a pass, or a like that is not yet a match.',
    access: 'onboarded',
    rate: 'decisions',
    countedElsewhere: true,
    params: memberParams,
    output: ok,
  },
  'POST /v1/matches/:id/unmatch': {
    summary: 'Ends the match with a member. Neither is shown to the other again.',
    access: 'onboarded',
    rate: 'requests',
    params: memberParams,
    allowsNullBody: true,
    body: z.object({
      closing_line: omittable(oneOf(keysOf(CLOSING_LINES))).describe(
        'A ready line to leave for them.',
      ),
    }),
    output: ok,
  },
  'GET /v1/blocks': {
    summary: 'The members whom the caller has blocked, latest first.',
    access: 'member',
    rate: 'requests',
    output: z.array(blockSchema),
  },
  'POST /v1/blocks/:id': {
    summary: 'Hides both people from each other everywhere, and ends their match.',
    access: 'member',
    rate: 'blocks',
    params: memberParams,
    output: ok,
  },
  'DELETE /v1/blocks/:id': {
    summary: 'Lifts the caller’s block. A match that it ended stays ended.',
    access: 'member',
    rate: 'blocks',
    params: memberParams,
    output: ok,
  },
  'PUT /v1/profiles/me/trip': {
    summary: 'Sets a visit, which ends by itself, or a move, which changes the location at once.',
    access: 'onboarded',
    whileWaiting: true,
    rate: 'saves',
    body: tripSchema,
    output: ownProfileSchema,
  },
  'DELETE /v1/profiles/me/trip': {
    summary: 'Ends a visit, or removes the label of a move.',
    access: 'onboarded',
    whileWaiting: true,
    rate: 'saves',
    output: ownProfileSchema,
  },
  'GET /v1/search/count': {
    summary: 'How many visible members pass the filters in the query.',
    access: 'member',
    rate: 'counts',
    query: circleQuery,
    output: z.object({
      count: z.int().optional().describe('For admins, and for everyone when it is zero.'),
      count_bucket: z.enum(COUNT_BUCKETS).optional(),
    }),
  },
  'GET /v1/search/impact': {
    summary: 'For each active filter, the share of the circle without it that it removes.',
    access: 'member',
    rate: 'counts',
    query: circleQuery,
    output: z.array(filterImpactSchema),
  },
} as const satisfies Calls;
