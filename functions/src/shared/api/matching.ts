import { z } from 'zod';
import { FILTER_NAMES } from '../filters';
import { PAGE_SIZE } from '../limits';
import { filterFields } from '../schemas/filter-fields';
import { latitude, longitude } from '../schemas/profile-patch';
import { candidateSchema } from '../schemas/profile-views';
import { flag, id, omittable, oneOf, paging } from '../schemas/values';
import type { Calls } from './call';

const memberParams = z.object({ id: id('Invalid profile id') });
const feedPageSchema = z.object({ items: z.array(candidateSchema), total: z.int() });

const circleQuery = z.object({
  ...filterFields,
  lat0: omittable(latitude),
  lon0: omittable(longitude),
});

export const COUNT_BUCKETS = ['<50', '<500', '<1000', '>1000'] as const;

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

export const matchingCalls = {
  'GET /v1/matches/search': {
    summary: 'Undecided people who pass the caller’s filters, likers first; or those passed on.',
    access: 'onboarded',
    query: z.object({ ...paging(PAGE_SIZE.feed), status: omittable(oneOf(['passed'])) }),
    output: feedPageSchema,
  },
  'GET /v1/matches/liked': {
    summary: 'Undecided people who liked the caller; optionally only those outside the filters.',
    access: 'onboarded',
    query: z.object({ ...paging(PAGE_SIZE.feed), outside_filters: omittable(flag) }),
    output: feedPageSchema,
  },
  'GET /v1/profiles/public/:id': {
    summary: 'One’s own profile, a match’s, a liker’s, or that of anyone who may be shown.',
    access: 'member',
    alsoAt: ['GET /v1/profiles/:id', 'GET /v1/profiles/by-id/:id', 'GET /v1/matches/profile/:id'],
    params: memberParams,
    output: candidateSchema,
  },
  'POST /v1/matches/:id/like': {
    summary: 'Likes a member, or passes with like=false.',
    access: 'onboarded',
    inPersonOnly: true,
    params: memberParams,
    query: z.object({ like: omittable(flag) }),
    output: z.object({ matched: z.boolean(), match_id: z.int().nullable() }),
  },
  'GET /v1/search/count': {
    summary: 'How many visible members pass the filters in the query.',
    access: 'member',
    query: circleQuery,
    output: z.object({
      count: z.int().optional().describe('For admins, and for everyone when it is zero.'),
      count_bucket: z.enum(COUNT_BUCKETS).optional(),
    }),
  },
  'GET /v1/search/impact': {
    summary: 'For each active filter, the share of the circle without it that it removes.',
    access: 'member',
    query: circleQuery,
    output: z.array(filterImpactSchema),
  },
} as const satisfies Calls;
