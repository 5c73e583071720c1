import { z } from 'zod';
import { msg, t } from '../i18n/translate';
import { MEDIA, TEXT_LENGTH } from '../limits';
import { mediaItemSchema } from '../schemas/profile-views';
import { clearable, clientId, id, line, listOf, ok, omittable } from '../schemas/values';
import type { Calls } from './call';

const mediaId = id(msg('Invalid media id'));
const tooMany = {
  error: () =>
    t(
      'A profile can have up to {max, plural, one {# photo or video} other {# photos and videos}}.',
      {
        max: MEDIA.items,
      },
    ),
};

export const mediaCalls = {
  'GET /v1/media/me': {
    summary: 'The caller’s photos and videos, in their order.',
    access: 'member',
    rate: 'requests',
    output: z.array(mediaItemSchema),
  },
  'POST /v1/media/upload': {
    summary: 'Adds `file` to the front of the list. A video may bring a `poster` image.',
    access: 'member',
    rate: 'uploads',
    countedElsewhere: true,
    files: ['file', 'poster'],
    query: z.object({
      client_id: clientId.describe('The same file with the same client_id gives the same item.'),
      after: omittable(mediaId).describe(
        'Adds the file behind this item instead, so that several files keep their order.',
      ),
      consent_at: omittable(z.iso.datetime('Give consent_at as your profile has it.')).describe(
        'Names the profile that the file is for. If that one has been deleted, the answer is 409.',
      ),
    }),
    output: mediaItemSchema,
  },
  'PUT /v1/media/order': {
    summary: 'Reorders all of the caller’s media. The first image becomes primary.',
    access: 'member',
    rate: 'saves',
    body: z.object({
      ids: listOf(
        z.array(mediaId, 'Give the media ids as a list.').max(MEDIA.items, tooMany),
        tooMany,
      ),
    }),
    output: z.array(mediaItemSchema),
  },
  'PUT /v1/media/:id': {
    summary: 'Sets or clears the caption of a photo or video.',
    access: 'member',
    rate: 'saves',
    params: z.object({ id: mediaId }),
    body: z.object({ caption: clearable(line(msg('field|A caption'), TEXT_LENGTH.caption)) }),
    output: mediaItemSchema,
  },
  'DELETE /v1/media/:id': {
    summary: 'Deletes a photo or video. Its URLs stop working.',
    access: 'member',
    rate: 'saves',
    params: z.object({ id: mediaId }),
    output: ok,
  },
} as const satisfies Calls;
