// Screens call a complaint a notice, as the law does.
import { msg } from './i18n/translate';

export const COMPLAINT_KINDS = [
  'child',
  'threat',
  'intimate',
  'likeness',
  'fraud',
  'other',
] as const;
export type ComplaintKind = (typeof COMPLAINT_KINDS)[number];

export const COMPLAINT_LABELS: Record<ComplaintKind, string> = {
  child: msg('A child, or someone under 18'),
  threat: msg('Threats, stalking or hate'),
  intimate: msg('An intimate image shared without consent'),
  likeness: msg('A photo or name used without consent'),
  fraud: msg('A scam or fraud'),
  other: msg('Other illegal content or misuse'),
};

export const COMPLAINT_LENGTH = { location: 1000, explanation: 4000, name: 120 } as const;

export const mayBeAnonymous = (kind: string) => kind === 'child';
export const isUrgent = (kind: ComplaintKind) => ['child', 'threat', 'intimate'].includes(kind);

/** The US Take It Down Act allows this long, from the notice, to remove an intimate image. */
export const TAKEDOWN_HOURS = 48;
/** Staff are reminded when this much of that time is left. */
export const TAKEDOWN_REMINDER_HOURS = 24;
