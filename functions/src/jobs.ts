import { copyOlderPhotos } from './1-members/media/copy-older-photos';
import { purgeUnsent } from './2-dating/chat/unsend';
import { deleteEndedLinks } from './2-dating/dates/friend-links';
import { pool } from './2-dating/matching/pool/pool';
import { purgeEndedChats } from './2-dating/matching/purge-ended-chats';
import { operatorAlert } from './3-safety/complaints/operator-alert';
import { tellSenders } from './3-safety/complaints/tell-senders';
import { purgeOldEvidence } from './3-safety/moderation/flags/purge-evidence';
import { tellReporters } from './3-safety/moderation/flags/tell-reporters';
import { settleRemovals } from './3-safety/moderation/removals/removal-store';
import { dropEndedTimeouts } from './3-safety/moderation/sanctions/sanction-queues';
import { dangerAlert } from './3-safety/moderation/staff-alerts';
import { tellOldAddresses } from './4-services/address/tell-old-address';
import { accountDirectory } from './4-services/admin/directory/account-directory';
import { profileDirectory } from './4-services/admin/directory/profile-directory';
import { announceLikes } from './4-services/notices/announce-likes';
import { askAfterDates } from './4-services/notices/mail/ask-after-dates';
import { mailAbsent, mailWatchers } from './4-services/notices/mail/mail-about-feed';
import { mailNews } from './4-services/notices/mail/mail-news';
import { deliverQueuedPushes } from './4-services/notices/push/deliver-push';
import { deleteExpiredArchives } from './4-services/own-data/archive-files';
import { finishErasures } from './4-services/own-data/erase';
import { admitWhenOpen, mailAdmitted } from './4-services/waitlist/admit';
import { clock } from './platform/clock';
import { logError } from './platform/log';
import { requireCurrentFormat } from './platform/stored-format';

/** In the order that they run. Each is safe to run at any time, and twice at once. */
const JOBS: Record<string, (now: Date) => Promise<unknown>> = {
  'compact-pool': pool.compact,
  'finish-erasures': finishErasures,
  'purge-ended-chats': purgeEndedChats,
  'purge-unsent': purgeUnsent,
  'delete-ended-links': deleteEndedLinks,
  'delete-expired-archives': deleteExpiredArchives,
  'purge-evidence': purgeOldEvidence,
  'settle-removals': settleRemovals,
  'drop-ended-timeouts': dropEndedTimeouts,
  'compact-account-directory': accountDirectory.compact,
  'compact-profile-directory': profileDirectory.compact,
  'copy-older-photos': copyOlderPhotos,
  'admit-when-open': admitWhenOpen,
  // Last, because a mail or push outage makes them slow.
  'alert-of-danger': dangerAlert.sendIfDue,
  'alert-operator': operatorAlert.sendIfDue,
  'tell-old-addresses': tellOldAddresses,
  'tell-senders': tellSenders,
  'tell-reporters': tellReporters,
  'deliver-queued-pushes': deliverQueuedPushes,
  'mail-admitted': mailAdmitted,
  'mail-news': mailNews,
  'announce-likes': announceLikes,
  'ask-after-dates': askAfterDates,
  'mail-watchers': mailWatchers,
  'mail-absent': mailAbsent,
};

/** What the schedule, the local launcher and the tests all call. One failure stops no other job. */
export async function runJobs(): Promise<void> {
  await requireCurrentFormat();
  const failed: string[] = [];
  for (const [name, run] of Object.entries(JOBS)) {
    await run(clock.now()).catch((error: unknown) => {
      logError('job failed', error, { job: name });
      failed.push(name);
    });
  }
  if (failed.length > 0) throw new Error(`These jobs failed: ${failed.join(', ')}.`);
}
