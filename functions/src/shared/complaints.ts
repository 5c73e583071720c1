// Screens call a complaint a notice, as the law does.
import { msg } from './i18n/translate';

export const COMPLAINT_KINDS = ['child', 'threat', 'likeness', 'fraud', 'other'] as const;
export type ComplaintKind = (typeof COMPLAINT_KINDS)[number];

export const COMPLAINT_LABELS: Record<ComplaintKind, string> = {
  child: msg('A child, or someone under 18'),
  threat: msg('Threats, stalking or hate'),
  likeness: msg('A photo or name used without consent'),
  fraud: msg('A scam or fraud'),
  other: msg('Other illegal content or misuse'),
};

export const COMPLAINT_LENGTH = { location: 1000, explanation: 4000, name: 120 } as const;

export const mayBeAnonymous = (kind: string) => kind === 'child';
export const isUrgent = (kind: ComplaintKind) => kind === 'child' || kind === 'threat';
