import { iso, isoOrNull } from '../../../platform/times';
import type { Report } from '../../../shared/api/standing';
import { pick } from '../../../shared/records';
import type { Evidence, FlagSummary } from '../../../shared/schemas/moderation-views';
import type { CollectedEvidence } from './evidence-store';
import type { Flag } from './flag-store';

function commonView(flag: Flag) {
  return {
    ...pick(flag, ['id', 'type', 'reason', 'outcome']),
    category: flag.category,
    created_at: iso(flag.created_at),
    decided_at: isoOrNull(flag.decided_at),
  };
}

/** For the member who made it. */
export function reportView(flag: Flag): Report {
  return {
    ...commonView(flag),
    user_id: flag.reported_id,
    display_name: flag.known_as,
    removed: flag.removed ?? false,
    status: flag.outcome ? 'closed' : 'open',
  };
}

export function flagSummaryView(flag: Flag): FlagSummary {
  return { ...commonView(flag), automatic: flag.reporter_id === null, signal: flag.signal ?? null };
}

export function evidenceView({ messages, ...rest }: CollectedEvidence): Evidence {
  return {
    ...pick(rest, ['profile', 'media', 'like_comment']),
    messages: messages.map((message) => ({
      ...pick(message, ['id', 'from_user_id', 'content', 'reported']),
      created_at: iso(message.created_at),
      unsent: message.unsent ?? false,
      attachment: message.attachment ?? null,
    })),
  };
}
