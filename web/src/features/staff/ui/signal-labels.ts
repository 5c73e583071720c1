import type { Signal } from '@shared/moderation';

export const SIGNAL_LABELS: Record<Signal, string> = {
  known_photo: 'Banned or removed photo',
  shared_photo: 'Same photo',
  shared_text: 'Same words',
  money: 'Mentions money',
  paid_content: 'Offers paid content',
  other_app: 'Leads to another app',
  repeated_text: 'Repeats a message',
};
