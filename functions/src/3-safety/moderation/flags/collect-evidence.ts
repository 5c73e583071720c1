import type { Profile, StoredMedia } from '../../../1-members/profiles/profile';
import { ageOf, promptsView } from '../../../1-members/profiles/profile-views';
import { messagesOf, type StoredMessage } from '../../../2-dating/chat/chat-store';
import { originalOf } from '../../../2-dating/chat/unsend';
import { EVIDENCE_NEIGHBOURS } from '../../../shared/moderation';
import { pick } from '../../../shared/records';
import { type CollectedEvidence, copyToEvidence, type QuotedMessage } from './evidence-store';

export interface Exhibits {
  profile: Profile | undefined;
  media: StoredMedia[];
  matchId: number | null;
  /** Without one, the end of the chat is copied. */
  message: StoredMessage | null;
  likeComment: string | null;
}

async function quote(flagId: number, stored: StoredMessage, now: Date) {
  const original = await originalOf(stored, now);
  const { id, kind, attachment } = original;
  const isCopied = attachment && (await copyToEvidence(flagId, { id, file: attachment.file }));
  return {
    ...pick(original, ['id', 'seq', 'from_user_id', 'to_user_id', 'content', 'created_at']),
    unsent: stored.unsent ?? false,
    attachment: isCopied
      ? {
          id,
          kind: kind === 'voice' ? ('audio' as const) : ('image' as const),
          placeholder: attachment.placeholder,
        }
      : null,
  };
}

async function quoteChat(
  flagId: number,
  { matchId, message }: Exhibits,
  now: Date,
): Promise<QuotedMessage[]> {
  if (matchId === null) return [];
  const newestFirst = messagesOf(matchId).orderBy('seq', 'desc');
  const excerpt = message
    ? newestFirst
        .startAt(message.seq + EVIDENCE_NEIGHBOURS)
        .endAt(message.seq - EVIDENCE_NEIGHBOURS)
    : newestFirst.limit(2 * EVIDENCE_NEIGHBOURS);
  return Promise.all(
    (await excerpt.get()).docs.map(async (each) => ({
      ...(await quote(flagId, each.data(), now)),
      reported: each.data().id === message?.id,
    })),
  );
}

/** Copies the files at once. The rest is stored with the flag. */
export async function collectEvidence(
  flagId: number,
  exhibits: Exhibits,
  now: Date,
): Promise<CollectedEvidence> {
  const { profile, media } = exhibits;
  const [messages, copied] = await Promise.all([
    quoteChat(flagId, exhibits, now),
    Promise.all(media.map((item) => copyToEvidence(flagId, item))),
  ]);
  return {
    profile: profile
      ? {
          ...pick(profile.answers, ['display_name', 'bio', 'interests', 'love_languages']),
          ...pick(profile.answers, ['work', 'pronouns']),
          prompts: promptsView(profile),
          age: ageOf(profile, now),
          town: profile.location?.town ?? null,
        }
      : null,
    media: media
      .filter((_, index) => copied[index])
      .map((item) => ({
        ...pick(item, ['id', 'kind', 'placeholder']),
        caption: item.caption ?? null,
      })),
    like_comment: exhibits.likeComment,
    messages,
  };
}
