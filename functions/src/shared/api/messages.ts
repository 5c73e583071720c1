import { z } from 'zod';
import { msg, t } from '../i18n/translate';
import { MESSAGE_BYTES, PAGE_SIZE, TEXT_LENGTH, VOICE } from '../limits';
import { CAUTIONS } from '../scam-signs';
import { likedPartSchema } from '../schemas/profile-views';
import {
  clearable,
  clientId,
  flag,
  id,
  integer,
  listOf,
  ok,
  omittable,
  paging,
  paragraph,
  timestamp,
} from '../schemas/values';
import type { Calls } from './call';

export const matchParams = z.object({ matchId: id(msg('Invalid match id')) });
const messageId = id(msg('Invalid message id'));
const messageParams = matchParams.extend({ messageId });

const attachmentSchema = z.object({
  url: z
    .url()
    .describe('Needs no token. It stops working when the message is unsent or the chat ends.'),
  content_type: z.string(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  placeholder: z.string().nullable().describe('A photo’s blur, as a data URL.'),
  seconds: z.number().nullable(),
  waveform: z
    .array(z.int())
    .describe('A voice note’s loudness from 0 to 100, if its sender gave it.'),
});
export type Attachment = z.output<typeof attachmentSchema>;

export const plannedDateSchema = z.object({
  id: z.int(),
  status: z.enum(['proposed', 'accepted', 'declined', 'cancelled']),
  proposed_by: z.int(),
  starts_at: timestamp,
  time_zone: z.string().describe('The one that it was proposed in.'),
  place: z.string(),
  note: z.string().nullable(),
  other_times: z.array(timestamp).describe('More times to choose from. Empty once accepted.'),
  replaces: z.int().nullable().describe('The date that this one moves.'),
  instead_of: timestamp.nullable().describe('The start of that date.'),
  replaced_by: z.int().nullable().describe('On a date that was cancelled by being moved.'),
  withdrawn: z.boolean().describe('It was cancelled before anyone had accepted it.'),
});
export type PlannedDate = z.output<typeof plannedDateSchema>;

export const datePreviewSchema = plannedDateSchema.pick({
  starts_at: true,
  other_times: true,
  place: true,
});
export type DatePreview = z.output<typeof datePreviewSchema>;

const reactionSchema = z.object({ user_id: z.int(), emoji: z.string() });
export type Reaction = z.output<typeof reactionSchema>;

export const messageSchema = z.object({
  id: z.int(),
  match_id: z.int(),
  seq: z.int().describe('The place in the chat, from 1.'),
  from_user_id: z.int(),
  to_user_id: z.int(),
  kind: z.enum(['text', 'photo', 'voice', 'date']),
  content: z.string().describe('Plain text that stands for the message, whatever its kind.'),
  attachment: attachmentSchema.nullable(),
  date: plannedDateSchema.nullable(),
  client_id: z.string().nullable(),
  created_at: timestamp,
  read_at: timestamp.nullable(),
  liked: likedPartSchema
    .nullable()
    .describe('On a like’s comment: the part of the receiver’s profile that it is about.'),
  meet_again: z
    .boolean()
    .describe('The server wrote it, because after a date both said that they would meet again.'),
  reply_to: z.int().nullable(),
  reactions: z.array(reactionSchema),
  unsent: z.boolean(),
  revision: z.int().describe('Of two copies of a message, the later has the higher one.'),
  caution: z.enum(CAUTIONS).nullable().describe('For its receiver alone: why to take care.'),
});
export type Message = z.output<typeof messageSchema>;

const EMOJI = new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v');
const notOneEmoji = { error: () => t('Use one emoji, or null to take the reaction back.') };
const NEEDS_SELECTOR = /(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})/gu;
/** Keyboards differ on U+FE0F, the selector that makes a heart red, so it is put where Unicode has it. */
const fullSpelling = (text: string) =>
  text.replaceAll('\ufe0f', '').replace(NEEDS_SELECTOR, '$&\ufe0f');
const emoji = z
  .string(notOneEmoji)
  .trim()
  .overwrite(fullSpelling)
  .refine((text) => EMOJI.test(text), notOneEmoji);

const BARS = `A waveform is a list of at most ${VOICE.waveformBars} numbers from 0 to 100.`;
const waveform = listOf(z.array(integer(0, 100, BARS), BARS).max(VOICE.waveformBars, BARS), BARS);

const sending = { client_id: clientId, reply_to: omittable(messageId) };

const seq = integer(0, Number.MAX_SAFE_INTEGER);

const messageText = paragraph(msg('field|A message'), TEXT_LENGTH.message).refine(
  (text) => new TextEncoder().encode(text).length <= MESSAGE_BYTES,
  { error: () => t('The limit for a message is {size} KB.', { size: MESSAGE_BYTES / 1024 }) },
);

export const messageCalls = {
  'GET /v1/messages/:matchId': {
    summary: 'The newest messages before a message id, oldest first.',
    access: 'onboarded',
    rate: 'requests',
    params: matchParams,
    query: z.object({ limit: paging(PAGE_SIZE.messages).limit, before: omittable(messageId) }),
    output: z.array(messageSchema),
  },
  'POST /v1/messages/:matchId': {
    summary: 'Sends a message. The same client_id from the same sender gives the same message.',
    access: 'onboarded',
    rate: 'messages',
    countedElsewhere: true,
    params: matchParams,
    body: z.object({
      content: messageText,
      ...sending,
      up_to_seq: omittable(seq).describe('Also marks the messages up to this `seq` read.'),
      live: omittable(flag).describe(
        'The chat is on screen. For a minute, a reply’s push waits to see whether it is marked read.',
      ),
    }),
    output: messageSchema,
  },
  'POST /v1/messages/:matchId/verification-request': {
    summary:
      'Asks the partner, in fixed words, to get verified. Asking again gives the same message. For a verified partner it is 409.',
    access: 'onboarded',
    rate: 'verificationRequests',
    countedElsewhere: true,
    params: matchParams,
    output: messageSchema,
  },
  'POST /v1/messages/:matchId/attachments': {
    summary: 'Sends `file` as a voice note, or as a photo if the receiver allows photos.',
    access: 'onboarded',
    rate: 'uploads',
    countedElsewhere: true,
    params: matchParams,
    files: ['file'],
    body: z.object({ ...sending, waveform: omittable(waveform) }),
    output: messageSchema,
  },
  'GET /v1/attachments/:matchId/:messageId': {
    summary: 'The file behind an attachment’s url. It answers to a Range header.',
    access: 'open',
    rate: 'files',
    countedElsewhere: true,
    params: messageParams,
    query: z.object({ token: z.string('Give the url as the message has it.') }),
    produces: '*/*',
    output: z.string(),
  },
  'POST /v1/messages/:matchId/read': {
    summary: 'Marks the chat opened and its messages read.',
    access: 'onboarded',
    rate: 'requests',
    params: matchParams,
    allowsNullBody: true,
    body: z.object({
      up_to_seq: omittable(seq).describe(
        'Messages with a higher `seq` stay unread. Without it, all are marked.',
      ),
      left: omittable(flag).describe('The chat is no longer on screen, so pushes need not wait.'),
    }),
    output: ok,
  },
  'PUT /v1/messages/:matchId/:messageId/reaction': {
    summary: 'Sets the caller’s one reaction to a message, or with null removes it.',
    access: 'onboarded',
    rate: 'chatChanges',
    params: messageParams,
    body: z.object({ emoji: clearable(emoji) }),
    output: messageSchema,
  },
  'DELETE /v1/messages/:matchId/:messageId': {
    summary:
      'Unsends the caller’s message. It keeps its place, and a report can show it for 30 days.',
    access: 'onboarded',
    rate: 'chatChanges',
    params: messageParams,
    output: messageSchema,
  },
} as const satisfies Calls;
