import { msg } from '@shared/i18n/translate';
import type { FlagOutcome, ReportCategory, ReportType, SanctionKind } from '@shared/moderation';

export const KIND_LABELS: Record<SanctionKind, string> = {
  warning: msg('Warning'),
  timeout: msg('Timeout'),
  ban: msg('noun|Ban'),
};

export const CATEGORY_LABELS: Record<ReportCategory, string> = {
  underage: msg('Under 18'),
  threat: msg('Threats or violence'),
  hate: msg('Harassment or hate'),
  sexual: msg('Unwanted sexual content'),
  scam: msg('Scam or asking for money'),
  fake: msg('Fake profile'),
  spam: msg('Spam or selling'),
  other: msg('Something else'),
};

export const TYPE_LABELS: Record<ReportType, string> = {
  profile: msg('Profile'),
  message: msg('noun|Message'),
  media: msg('Photo or video'),
};

export const OUTCOME_LABELS: Record<FlagOutcome, string> = {
  dismissed: msg('Dismissed'),
  warned: msg('Warned'),
  timed_out: msg('Timed out'),
  banned: msg('Banned'),
  upheld: msg('Upheld, but the account was deleted'),
};
