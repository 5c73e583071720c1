import { updateProfile } from '../../members/profiles/profile-store';
import { ownProfileView } from '../../members/profiles/profile-views';
import type { Caller } from '../../platform/http/caller';
import { type Route, route } from '../../platform/http/route';
import { spendInstanceQuota } from '../../platform/quota';
import { hasRank } from '../../shared/roles';
import { countUnread, inboxRef } from '../chat/chat-store';
import { block, type FellowGuests, listBlocks, unblock } from './blocks';
import { countView, impactView } from './circle/circle-views';
import { measureImpact } from './circle/filter-impact';
import { countCircle, searchCircle } from './circle/search-circle';
import { closingLineRoutes } from './closing-lines';
import { decide } from './decide';
import { loadCandidate } from './feed/load-candidate';
import { countLikers, loadFeed } from './feed/load-feed';
import { countNewPeople } from './feed/new-people';
import { startWatch, watchRef } from './feed/watches';
import { noteFrom } from './like-notes';
import { likeRoutes } from './likes/routes';
import { withTrip } from './trips';
import { undoDecision } from './undo';
import { unmatch } from './unmatch';

const seesExactNumbers = ({ role }: Caller) => hasRank(role, 'admin');

/** An admin can read every profile, with or without one of their own. */
const circleViewer = (caller: Caller) => ({
  viewerId: caller.id,
  mailboxKeys: caller.mailboxKeys,
  isCoarse: (!caller.onboarded || caller.waiting) && !seesExactNumbers(caller),
});

export interface LikeComment {
  from: number;
  to: number;
  comment: string;
}

/** `screenComment` sees each like's comment once it is stored, and before the reply. */
export const matchingRoutes = (
  screenComment: (like: LikeComment, now: Date) => Promise<void>,
  fellowGuests: FellowGuests,
): Route[] => [
  ...closingLineRoutes,
  ...likeRoutes,
  route('GET /v1/matches/notifications', async ({ caller, now }) => {
    const [inbox, messages, likes] = await Promise.all([
      inboxRef(caller.id).get(),
      countUnread(caller.id),
      caller.onboarded ? countLikers(caller.id, now) : 0,
    ]);
    return { matches: inbox.data()?.matches ?? 0, messages, likes };
  }),
  route('GET /v1/matches/search', ({ caller, query: { status, ...page }, now }) =>
    loadFeed(caller, { ...page, list: status ?? 'ideal' }, now),
  ),
  route('GET /v1/matches/new', ({ caller, now }) => countNewPeople(caller.id, now)),
  route('GET /v1/matches/watch', async ({ caller }) => ({
    watching: (await watchRef(caller.id).get()).exists,
  })),
  route('PUT /v1/matches/watch', async ({ caller, body, now }) => {
    await (body.watching ? startWatch(caller.id, now) : watchRef(caller.id).delete());
    return body;
  }),
  route('GET /v1/profiles/public/:id', ({ caller, params, now }) =>
    loadCandidate(caller, params.id, now),
  ),

  route(
    'POST /v1/matches/:id/like',
    async ({ caller, params, query: { like = true }, body, now }) => {
      // A refusal or a repeat is no decision, but still holds up the other member's list.
      spendInstanceQuota('requests', caller.id, now);
      const note = noteFrom(body, like);
      const outcome = await decide({ viewerId: caller.id, targetId: params.id, like, note }, now);
      if (note?.comment)
        await screenComment({ from: caller.id, to: params.id, comment: note.comment }, now);
      return outcome;
    },
  ),
  route('POST /v1/matches/:id/undo', async ({ caller, params, now }) => {
    spendInstanceQuota('requests', caller.id, now);
    await undoDecision(caller.id, params.id, now);
    return { ok: true };
  }),
  route('POST /v1/matches/:id/unmatch', async ({ caller, params, body, now }) => {
    await unmatch(caller.id, params.id, now, body.closing_line);
    return { ok: true };
  }),

  route('GET /v1/blocks', ({ caller }) => listBlocks(caller.id)),
  route('POST /v1/blocks/:id', async ({ caller, params, now }) => {
    await block(caller.id, params.id, fellowGuests, now);
    return { ok: true };
  }),
  route('DELETE /v1/blocks/:id', async ({ caller, params, now }) => {
    await unblock(caller.id, params.id, now);
    return { ok: true };
  }),

  route('PUT /v1/profiles/me/trip', async ({ caller, body, now }) =>
    ownProfileView(await updateProfile(caller, now, (old) => withTrip(old, body, now)), now),
  ),
  route('DELETE /v1/profiles/me/trip', async ({ caller, now }) =>
    ownProfileView(await updateProfile(caller, now, (old) => ({ ...old, trip: null })), now),
  ),

  route('GET /v1/search/count', async ({ caller, query, now }) => {
    const count = await searchCircle({ ...circleViewer(caller), query, now }, countCircle);
    return countView(count, seesExactNumbers(caller));
  }),
  route('GET /v1/search/impact', async ({ caller, query, now }) => {
    const impact = await searchCircle({ ...circleViewer(caller), query, now }, measureImpact);
    return impactView(impact, seesExactNumbers(caller));
  }),
];
