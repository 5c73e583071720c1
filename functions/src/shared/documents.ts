// The Firestore documents that browsers listen to. `Time` is the SDK's own Timestamp class.
import type { Attachment, DatePreview, Message, PlannedDate, Reaction } from './api/messages';
import type { ChatDates } from './chat-dates';
import type { Role } from './roles';
import type { LikedPart } from './schemas/profile-views';

export interface Restriction<Time> {
  kind: 'ban' | 'timeout';
  /** Null for a ban. A timeout ends when this passes; nothing rewrites the document. */
  until: Time | null;
  /** It was given to another account of the mailbox, so this one cannot even sign in. */
  inherited?: true;
}

/** access/{memberId}: what a possibly stale token is checked against, here and in the rules. */
export interface AccessDocument<Time> {
  role: Role;
  /** Has completed onboarding at least once. */
  onboarded: boolean;
  restriction: Restriction<Time> | null;
  /** Sign-ins before this Unix second no longer count. */
  valid_after: number;
  /** How often the profile has been erased, by which a request that began before can tell. */
  erasures?: number;
  /** A moderator keeps the member out of feeds until then. */
  held_until?: Time | null;
  /** Until then, or until a moderator has looked, the member is out of feeds and cannot like. */
  review_until?: Time | null;
  /** On the waitlist. */
  waiting?: true;
  /** Restricted since their places at events were last looked at. See dating/events. */
  rsvps_unchecked?: true;
  /** The `mailboxKey` of each mailbox that the account has had, or that a move has tied to one. */
  mailbox_keys?: number[];
  /** A superadmin's pending move of this account to another address. See members/auth/recovery. */
  recovery_id?: string;
  /** Of a superadmin: the impersonations that they have ended before their hour was up. */
  returned_loans?: string[];
}

/** inboxes/{memberId} */
export interface InboxDocument {
  /** Matches whose chat is unopened. */
  matches?: number;
  /** Rises with each closing line that is left for the member. */
  farewells?: number;
  /** Rises whenever a like begins or ceases to wait. Only /v1 knows how many of them can be shown. */
  like_changes?: number;
  /** Rises whenever an accepted date, or the member's own link to one, changes. */
  date_changes?: number;
}

/** The event at which two members said yes to each other. */
export interface MetAt {
  event_id: number;
  title: string;
}

/** inboxes/{memberId}/conversations/{matchId} */
export interface ConversationDocument<Time> {
  match_id: number;
  partner_id: number;
  unread: number;
  opened: boolean;
  /** The last message that was marked read. */
  read_seq: number;
  /** The member's last message that has a read receipt. */
  receipt_seq?: number;
  last_message: {
    content: string;
    from_user_id: number;
    created_at: Time;
    kind?: Message['kind'];
    date?: DatePreview;
  } | null;
  updated_at: Time;
  /** The `seq` of the last message. */
  last_seq: number;
  /** Rises by one whenever a message is added or changed, except by its receipt. */
  revision: number;
  /** The message that `revision` added or changed, which saves an open chat a listener on messages. */
  changed: MessageDocument<Time> | null;
  /** Both have written. Absent before the first message. */
  replied?: boolean;
  /** Its open proposal and its agreed dates, some of which may be over. */
  dates?: ChatDates;
  /** No agreed date ends later than this. The inbox finds chats with a date by it. */
  dates_until?: Time;
  allow_photos: boolean;
  partner_allows_photos: boolean;
  met_at?: MetAt;
  asked_to_verify?: true;
  partner_asked_to_verify?: true;
  /** Rises when a partner who was asked gets the badge. */
  partner_badges?: number;
}

export interface StoredAttachment extends Omit<Attachment, 'url'> {
  /** The object in Storage. */
  file: string;
  /** The part of its address that cannot be guessed. */
  token: string;
}

/** matches/{matchId}/messages/{id} */
export interface MessageDocument<Time> {
  id: number;
  match_id: number;
  seq: number;
  from_user_id: number;
  to_user_id: number;
  client_id: string | null;
  created_at: Time;
  read_at: Time | null;
  /** Text is stored without one. */
  kind?: 'photo' | 'voice' | 'date';
  /** Plain text that stands for the message, which is all that previews, quotes and screening read. */
  content: string;
  attachment?: StoredAttachment;
  date?: PlannedDate;
  /** On a message that began as a like's comment. */
  liked?: LikedPart;
  /** The server wrote it, because both would meet again. A member can type the same words, but not this. */
  meet_again?: true;
  reply_to?: number;
  reactions?: Reaction[];
  unsent?: true;
  /** The conversations' `revision` when it last changed, or 0 if the chat began with it. */
  revision: number;
}

/** matches/{matchId}/typing/{memberId}, which a browser writes. */
export interface TypingDocument<Time> {
  at: Time;
  /** The partner's id. */
  to?: string;
  /** How many more of them typingCounts/{memberId} has counted already. */
  left?: number;
}
