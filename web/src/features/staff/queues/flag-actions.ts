import type { FlagAction, SanctionKind } from '@shared/moderation';

export const ACTION_LABELS: Record<FlagAction, string> = {
  dismiss: 'Dismiss',
  warn: 'Warn',
  timeout: 'Timeout',
  ban: 'Ban',
};

export type SanctionAction = Exclude<FlagAction, 'dismiss'>;

export const KIND_OF: Record<SanctionAction, SanctionKind> = {
  warn: 'warning',
  timeout: 'timeout',
  ban: 'ban',
};
