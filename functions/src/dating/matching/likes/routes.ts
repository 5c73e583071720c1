import { type Route, route } from '../../../platform/http/route';
import { spendInstanceQuota } from '../../../platform/quota';
import { spendDecision } from '../decision-limits';
import { loadFeed } from '../feed/load-feed';
import { passOn } from '../pass';
import { undoEach } from '../undo';
import { loadReceivedLikes, rankLikers } from './received-likes';
import { loadSentLikes, undoUnlistedLikes } from './sent-likes';

export const likeRoutes: Route[] = [
  route('GET /v1/matches/liked', ({ caller, query: { outside_filters, group, ...page }, now }) =>
    outside_filters
      ? loadFeed(caller, { ...page, list: 'liked_outside' }, now)
      : loadReceivedLikes(caller, { ...page, group }, now),
  ),
  route(
    'GET /v1/matches/likers',
    async ({ caller, now }) => (await rankLikers(caller.id, now)).likers,
  ),
  route('POST /v1/matches/pass', async ({ caller, body, now }) => {
    // A call that passes on nobody still reads as much as a page of the feed.
    spendInstanceQuota('reads', caller.id, now);
    return { passed: await passOn(caller.id, body.ids, now) };
  }),
  route('POST /v1/matches/undo-passes', async ({ caller, body, now }) => {
    await spendDecision(caller.id, now);
    await undoEach('pass', caller.id, body.ids, now);
    return { ok: true };
  }),
  route('GET /v1/matches/sent', ({ caller, query, now }) => loadSentLikes(caller.id, query, now)),
  route('DELETE /v1/matches/sent/unlisted', async ({ caller, now }) => {
    await spendDecision(caller.id, now);
    await undoUnlistedLikes(caller.id, now);
    return { ok: true };
  }),
];
