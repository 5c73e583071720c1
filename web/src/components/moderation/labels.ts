import type { FlagOutcome, ReportType, SanctionKind } from '@shared/moderation';

export const KIND_LABELS: Record<SanctionKind, string> = {
  warning: 'Warning',
  timeout: 'Timeout',
  ban: 'Ban',
};

export const TYPE_LABELS: Record<ReportType, string> = {
  profile: 'Profile',
  message: 'Message',
  media: 'Photo or video',
};

export const OUTCOME_LABELS: Record<FlagOutcome, string> = {
  dismissed: 'Dismissed',
  warned: 'Warned',
  timed_out: 'Timed out',
  banned: 'Banned',
};
