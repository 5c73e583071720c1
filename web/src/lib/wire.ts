// /v1 sends three fields as JSON text, and several under two names. Only this file knows that.
import type * as cases from '@shared/api/cases';
import type * as chat from '@shared/api/chat';
import type * as dates from '@shared/api/dates';
import type * as staff from '@shared/api/staff';
import type { LifestyleFilters } from '@shared/filters';
import { formatLifestyleFilters, parseLifestyleFilters } from '@shared/lifestyle-json';
import type * as moderation from '@shared/schemas/moderation-views';
import type * as views from '@shared/schemas/profile-views';

const SECOND_NAMES = [
  'matchId',
  'displayName',
  'avatarUrl',
  'other_user_id',
  'profile_id',
  'mutual',
] as const;
const LISTS = ['interests', 'love_languages'];

type PlainName<K> = K extends (typeof SECOND_NAMES)[number]
  ? never
  : K extends `${infer Name}_json`
    ? Name
    : K;

/** A reply as the site's screens get it. */
export type Plain<T> = T extends (infer Entry)[]
  ? Plain<Entry>[]
  : T extends object
    ? {
        [K in keyof T as PlainName<K>]: K extends 'lifestyle_filters_json'
          ? LifestyleFilters
          : K extends `${string}_json`
            ? string[]
            : Plain<T[K]>;
      }
    : T;

export type PublicProfile = Plain<views.PublicProfile>;
export type OwnProfile = Plain<views.OwnProfile>;
export type Candidate = Plain<views.Candidate>;
export type Partner = Plain<chat.Partner>;
export type Conversation = Plain<chat.Conversation>;
export type OwnDate = Plain<dates.OwnDate>;
export type ShownFlag = Plain<staff.FlagWithEvidence>;
export type CaseDetail = Plain<cases.CaseDetail>;
export type MemberCase = Plain<moderation.MemberCase>;

export const plainName = (field: string) => field.replace(/_json$/, '');
export const wireName = (field: string) => (LISTS.includes(field) ? `${field}_json` : field);

/** The dealbreakers and heights, as a request takes them. */
export const lifestyleField = (filters: LifestyleFilters) => ({
  lifestyle_filters_json: formatLifestyleFilters(filters),
});

function plainEntry([field, value]: [string, unknown]): [string, unknown][] {
  if (SECOND_NAMES.some((name) => name === field)) return [];
  const name = plainName(field);
  if (name === field) return [[field, value]];
  const text = value as string;
  return [[name, LISTS.includes(name) ? JSON.parse(text) : parseLifestyleFilters(text)]];
}

/** For `JSON.parse` of a successful reply. */
export function toPlain(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).flatMap(plainEntry));
}
