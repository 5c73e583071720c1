import type { CaseAction, FlagAction, SanctionKind } from '@shared/moderation';

export const ACTION_LABELS: Record<CaseAction, string> = {
  dismiss: 'Dismiss',
  warn: 'Warn',
  timeout: 'Timeout',
  ban: 'Ban',
  removed: 'The removal is enough',
};

export type SanctionAction = Exclude<FlagAction, 'dismiss'>;

export const KIND_OF: Record<SanctionAction, SanctionKind> = {
  warn: 'warning',
  timeout: 'timeout',
  ban: 'ban',
};
