import { OFFSET, ROW_BYTES } from '../../../members/profiles/pool-row';
import { daysAway } from '../../../members/profiles/profile';
import { dateOfDay } from '../../../shared/activity';
import type { Reply } from '../../../shared/api/contract';
import { PoolSearch } from '../../pool/pool-search';
import { idsIn } from '../relations/relation-list';
import { loadViewer } from './load-feed';

export async function countNewPeople(
  viewerId: number,
  now: Date,
): Promise<Reply<'GET /v1/matches/new'>> {
  const { table, viewpoint, relations } = await loadViewer(viewerId, now);
  const { profile, seeker } = viewpoint;
  // Today's visit may or may not have been recorded yet.
  const lastDay = daysAway(profile, now) > 0 ? profile.active_day : profile.previous_active_day;
  const related = [viewerId, ...idsIn(relations)];
  const { slots, length } = new PoolSearch(table, seeker).shortlist(0, related);
  let joined = 0;
  for (const slot of slots.subarray(0, length)) {
    const day = table.columns.view.getUint16(slot * ROW_BYTES + OFFSET.joinedDay, true);
    if (day >= (lastDay ?? 0)) joined++;
  }
  return { since: dateOfDay(lastDay), joined, total: length };
}
