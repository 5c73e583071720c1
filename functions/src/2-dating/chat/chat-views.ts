import { avatarUrl } from '../../1-members/profiles/media-views';
import type { Profile } from '../../1-members/profiles/profile';
import { ageOf } from '../../1-members/profiles/profile-views';
import type { Conversation, Message, Partner } from '../../shared/api/chat';
import { bodyOf } from '../../shared/messages';
import { pick } from '../../shared/records';
import type { StoredConversation, StoredMessage } from './chat-store';

export function messageView(message: StoredMessage): Message {
  return {
    ...pick(message, ['id', 'match_id', 'seq', 'from_user_id', 'to_user_id']),
    ...bodyOf(message),
    client_id: message.client_id,
    created_at: message.created_at.toDate().toISOString(),
    read_at: message.read_at?.toDate().toISOString() ?? null,
    liked: message.liked ?? null,
  };
}

/** The contract gives several of these fields two spellings. */
export function partnerView(profile: Profile, now: Date): Partner {
  const { id, answers } = profile;
  const avatar = avatarUrl(profile);
  return {
    id,
    other_user_id: id,
    profile_id: id,
    display_name: answers.display_name,
    displayName: answers.display_name,
    avatar_url: avatar,
    avatarUrl: avatar,
    age: ageOf(profile, now),
  };
}

export function conversationView(stored: StoredConversation, other: Partner): Conversation {
  const last = stored.last_message;
  return {
    match_id: stored.match_id,
    matchId: stored.match_id,
    other,
    unread: stored.unread,
    opened: stored.opened,
    last_message: last && {
      content: last.content,
      from_user_id: last.from_user_id,
      created_at: last.created_at.toDate().toISOString(),
    },
    updated_at: stored.updated_at.toDate().toISOString(),
  };
}
