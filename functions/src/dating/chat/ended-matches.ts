import { route } from '../../platform/http/route';
import { iso } from '../../platform/times';
import { ENDED_CHAT_KEPT_MS } from '../../shared/moderation';
import { shownContent } from '../../shared/system-messages';
import { matchesOf, messagesOf } from './chat-store';

const MESSAGES_SEARCHED = 10;

async function ownLastMessage(matchId: number, memberId: number): Promise<string | null> {
  const { docs } = await messagesOf(matchId).orderBy('seq', 'desc').limit(MESSAGES_SEARCHED).get();
  const own = docs.find((message) => message.data().from_user_id === memberId);
  return own ? shownContent(own.data()) : null;
}

/** Says nothing of how a match ended, or who ended it. */
export const listEndedMatches = route('GET /v1/matches/ended', async ({ caller, now }) => {
  const { docs } = await matchesOf(caller.id).where('status', '==', 'ended').get();
  const reportable = docs
    .map((match) => match.data())
    .flatMap(({ ended_at, ...match }) =>
      ended_at && now.getTime() < ended_at.toMillis() + ENDED_CHAT_KEPT_MS
        ? { ...match, ended_at }
        : [],
    )
    .sort((a, b) => b.ended_at.toMillis() - a.ended_at.toMillis());
  return Promise.all(
    reportable.map(async (match) => ({
      match_id: match.id,
      user_id: Number(match.members.find((member) => member !== String(caller.id))),
      matched_at: iso(match.created_at),
      ended_at: iso(match.ended_at),
      own_last_message: await ownLastMessage(match.id, caller.id),
    })),
  );
});
