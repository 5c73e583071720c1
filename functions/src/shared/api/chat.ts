import { z } from 'zod';
import { PAGE_SIZE, TEXT_LENGTH } from '../limits';
import { textBody } from '../messages';
import { likedPartSchema } from '../schemas/profile-views';
import { id, integer, ok, omittable, paging, paragraph, timestamp } from '../schemas/values';
import type { Calls } from './call';

const matchParams = z.object({ matchId: id('Invalid match id') });
const CLIENT_ID_MESSAGE = 'Use text of at most 128 characters as client_id.';

const CONVERSATIONS = PAGE_SIZE.conversations.max;

const envelope = {
  id: z.int(),
  match_id: z.int(),
  seq: z.int().describe('The place in the chat, from 1.'),
  from_user_id: z.int(),
  to_user_id: z.int(),
  client_id: z.string().nullable(),
  created_at: timestamp,
  read_at: timestamp.nullable(),
  liked: likedPartSchema
    .nullable()
    .describe('On a like’s comment: the part of the receiver’s profile that it is about.'),
};
const messageSchema = z.discriminatedUnion('kind', [textBody.extend(envelope)]);
export type Message = z.output<typeof messageSchema>;

const partnerSchema = z.object({
  id: z.int(),
  other_user_id: z.int(),
  profile_id: z.int(),
  display_name: z.string().nullable(),
  displayName: z.string().nullable(),
  avatar_url: z.url().nullable(),
  avatarUrl: z.url().nullable(),
  age: z.int().nullable(),
});
export type Partner = z.output<typeof partnerSchema>;

const conversationSchema = z.object({
  match_id: z.int(),
  matchId: z.int(),
  other: partnerSchema,
  unread: z.int(),
  opened: z.boolean(),
  last_message: z
    .object({ content: z.string(), from_user_id: z.int(), created_at: timestamp })
    .nullable(),
  updated_at: timestamp,
});
export type Conversation = z.output<typeof conversationSchema>;

const countersSchema = z.object({
  matches: z.int().describe('Matches whose chat is unopened.'),
  messages: z.int().describe('Unread messages.'),
  likes: z.int().describe('Likers who are waiting for an answer.'),
});

export const chatCalls = {
  'GET /v1/matches/notifications': {
    summary: 'The caller’s counters.',
    access: 'member',
    output: countersSchema,
  },
  'GET /v1/messages': {
    summary: 'The caller’s conversations, latest first.',
    access: 'onboarded',
    query: z.object({
      limit: omittable(
        integer(
          1,
          CONVERSATIONS,
          `The page size limit is ${CONVERSATIONS}: use 1 to ${CONVERSATIONS}.`,
        ),
      ).describe('Without it, all of them.'),
      before: omittable(id('Invalid match id')).describe('The last match id of the page before.'),
    }),
    output: z.array(conversationSchema),
  },
  'GET /v1/messages/:matchId/meta': {
    summary: 'Who is in a chat.',
    access: 'onboarded',
    params: matchParams,
    output: z.object({
      match_id: z.int(),
      matchId: z.int(),
      me_id: z.int(),
      partner_id: z.int(),
      other: partnerSchema,
    }),
  },
  'GET /v1/messages/:matchId': {
    summary: 'The newest messages before a message id, oldest first.',
    access: 'onboarded',
    params: matchParams,
    query: z.object({
      limit: paging(PAGE_SIZE.messages).limit,
      before: omittable(id('Invalid message id')),
    }),
    output: z.array(messageSchema),
  },
  'POST /v1/messages/:matchId': {
    summary: 'Sends a message. The same client_id from the same sender gives the same message.',
    access: 'onboarded',
    inPersonOnly: true,
    params: matchParams,
    body: z.object({
      content: paragraph('A message', TEXT_LENGTH.message),
      client_id: omittable(z.string(CLIENT_ID_MESSAGE).max(128, CLIENT_ID_MESSAGE)),
    }),
    output: messageSchema,
  },
  'POST /v1/messages/:matchId/read': {
    summary: 'Marks the chat opened and its messages read.',
    access: 'onboarded',
    inPersonOnly: true,
    params: matchParams,
    output: ok,
  },
} as const satisfies Calls;
