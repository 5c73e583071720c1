import type { Caller } from '../../../platform/http/caller';
import { iso, isoOrNull } from '../../../platform/times';
import type { Standing } from '../../../shared/api/standing';
import { pick } from '../../../shared/records';
import type { AppealView, SanctionView } from '../../../shared/schemas/moderation-views';
import {
  type Appeal,
  mayAppeal,
  type Sanction,
  stateOf,
  strongest,
  unreadWarnings,
} from './standing';

function appealView(appeal: Appeal): AppealView {
  return {
    ...pick(appeal, ['sanction_id', 'message', 'status', 'answer']),
    created_at: iso(appeal.created_at),
    decided_at: isoOrNull(appeal.decided_at),
  };
}

export function sanctionView(sanction: Sanction, now: Date): SanctionView {
  return {
    ...pick(sanction, ['id', 'kind', 'reason']),
    removed: sanction.removed?.what ?? null,
    restoration: sanction.restoration ?? null,
    state: stateOf(sanction, now),
    created_at: iso(sanction.created_at),
    expires_at: isoOrNull(sanction.until),
    acknowledged_at: isoOrNull(sanction.acknowledged_at),
    lifted_at: isoOrNull(sanction.lifted_at),
    appeals: sanction.appeals.map(appealView),
  };
}

export function standingView(
  sanctions: Sanction[],
  { heldUntil, awaitingReview }: Caller,
  now: Date,
): Omit<Standing, 'profile_deletions' | 'fraud_warnings'> {
  const view = (sanction: Sanction) => sanctionView(sanction, now);
  const inForce = strongest(sanctions, now);
  const [latestAppeal] = sanctions.flatMap(({ appeals }) => appeals).sort((a, b) => b.seq - a.seq);
  return {
    sanction: inForce ? view(inForce) : null,
    appeal: latestAppeal ? appealView(latestAppeal) : null,
    warnings: unreadWarnings(sanctions).map(view),
    history: sanctions.map(view).reverse(),
    held_until: isoOrNull(heldUntil),
    awaiting_review: awaitingReview,
    may_appeal: sanctions.filter((each) => mayAppeal(each, sanctions, now)).map(({ id }) => id),
  };
}
