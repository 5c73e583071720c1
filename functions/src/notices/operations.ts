import type { Jobs } from '../platform/operations';
import { mailNews } from './mail/mail-news';
import { deliverQueuedPushes } from './push/deliver-push';

export const noticeJobs: Jobs = {
  'deliver-queued-pushes': deliverQueuedPushes,
  'mail-news': mailNews,
};
