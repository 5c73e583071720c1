import type { FlagOutcome, ReportCategory, ReportType, SanctionKind } from '@shared/moderation';

export const KIND_LABELS: Record<SanctionKind, string> = {
  warning: 'Warning',
  timeout: 'Timeout',
  ban: 'Ban',
};

export const CATEGORY_LABELS: Record<ReportCategory, string> = {
  underage: 'Under 18',
  threat: 'Threats or violence',
  hate: 'Harassment or hate',
  sexual: 'Unwanted sexual content',
  scam: 'Scam or asking for money',
  fake: 'Fake profile',
  spam: 'Spam or selling',
  other: 'Something else',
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
