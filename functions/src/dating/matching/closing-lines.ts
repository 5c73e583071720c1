import { FieldValue } from 'firebase-admin/firestore';
import { profileRef } from '../../members/profiles/profile-store';
import { activeRestriction } from '../../platform/access';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { iso } from '../../platform/times';
import { transact } from '../../platform/transact';
import type { ClosingLine } from '../../shared/api/chat';
import { CLOSING_LINES } from '../../shared/closing-lines';
import { type Match, matches, matchRef } from '../chat/chat-store';
import { pairRef } from './pairs';

/** Nothing is left of it after a block or a deletion, and it is hidden during a sanction. */
async function closingLineView(
  { id, members, farewell: sent, ended_at }: Match,
  now: Date,
): Promise<ClosingLine[]> {
  if (!sent || !ended_at) return [];
  const fromId = Number(members.find((member) => member !== String(sent.to)));
  const [from, pair] = await readAll(db, [profileRef(fromId), pairRef(fromId, sent.to)]);
  const isSameProfile = from?.consent_at && from.consent_at.toMillis() <= ended_at.toMillis();
  if (!isSameProfile || pair?.blocks.length || activeRestriction(from.restriction, now)) return [];
  const { display_name } = from.answers;
  return [{ match_id: id, display_name, line: CLOSING_LINES[sent.line], ended_at: iso(ended_at) }];
}

export const closingLineRoutes = [
  route('GET /v1/matches/farewells', async ({ caller, now }) => {
    const { docs } = await matches.where('farewell.to', '==', caller.id).get();
    const found = await Promise.all(docs.map((match) => closingLineView(match.data(), now)));
    return found.flat().sort((a, b) => b.ended_at.localeCompare(a.ended_at));
  }),

  route('DELETE /v1/matches/farewells/:matchId', async ({ caller, params }) => {
    const ref = matchRef(params.matchId);
    await transact(async (transaction) => {
      const isOwn = (await transaction.get(ref)).data()?.farewell?.to === caller.id;
      if (isOwn) transaction.update(ref, { farewell: FieldValue.delete() });
    });
    return { ok: true };
  }),
];
