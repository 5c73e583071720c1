import { z } from 'zod';
import { recordOf } from '../records';
import { flag, oneOf } from '../schemas/values';
import { DISTANCE_UNITS, HEIGHT_UNITS } from '../settings';
import type { Calls } from './call';

const SWITCHES = [
  'paused',
  'only_show_to_filtered',
  'read_receipts',
  'mail_likes',
  'mail_matches',
  'mail_messages',
  'push_likes',
  'push_matches',
  'push_messages',
] as const;
export type Switch = (typeof SWITCHES)[number];

const settingsSchema = z.object({
  ...recordOf(SWITCHES, () => z.boolean()),
  distance_unit: z.enum(DISTANCE_UNITS),
  height_unit: z.enum(HEIGHT_UNITS),
});
export type Settings = z.output<typeof settingsSchema>;

export const settingsCalls = {
  'GET /v1/account/settings': {
    summary: 'Who sees the caller, how they are told of things, and their units.',
    access: 'member',
    output: settingsSchema,
  },
  'PUT /v1/account/settings': {
    summary: 'Changes the given settings, all or nothing.',
    access: 'member',
    rate: 'saves',
    body: z
      .object({
        ...recordOf(SWITCHES, () => flag),
        distance_unit: oneOf(DISTANCE_UNITS),
        height_unit: oneOf(HEIGHT_UNITS),
      })
      .partial(),
    output: settingsSchema,
  },
} as const satisfies Calls;
