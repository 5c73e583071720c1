import { releaseHeldPushes } from './dating/chat/live-exchange';
import { purgeUnsent } from './dating/chat/unsend';
import { deleteEndedLinks } from './dating/dates/friend-links';
import { closeDueEvenings } from './dating/evening/close-evening';
import { finishEvenings } from './dating/evening/finish-evenings';
import { purgeGuestLists } from './dating/events/purge-guest-lists';
import { remindGuests } from './dating/events/reminders';
import { freeRestrictedPlaces } from './dating/events/restricted-guests';
import { introduceWeekly } from './dating/introductions/weekly-run';
import { addDaysToFunnel } from './dating/matching/funnel-steps';
import { purgeEndedChats } from './dating/matching/purge-ended-chats';
import { reviewSignalsNightly } from './dating/matching/review-signals';
import { purgeWithdrawnComments } from './dating/matching/withdrawn-comments';
import { pool } from './dating/pool/pool';
import { continueAnnouncements } from './delivery/announcements/queue-emails';
import { sendQueuedMail } from './delivery/mail/send-queued-mail';
import { announceLikes } from './delivery/notifications/announce-likes';
import { askAfterDates } from './delivery/notifications/mail/ask-after-dates';
import { mailAbsent, mailWatchers } from './delivery/notifications/mail/mail-about-feed';
import { mailNews } from './delivery/notifications/mail/mail-news';
import { deliverQueuedPushes } from './delivery/notifications/push/deliver-push';
import { admitWhenOpen } from './members/admission/waitlist/admit';
import { advanceRecoveries } from './members/auth/recovery/advance';
import { photoIndex } from './members/fingerprints/photo-index';
import { purgeFingerprints } from './members/fingerprints/retention';
import { deleteExpiredArchives } from './members/own-data/archive-files';
import { finishErasures } from './members/own-data/erase';
import { clock } from './platform/clock';
import { copyJournal, purgeJournal } from './platform/journal/copies';
import { recordHeartbeat, requireReadyData } from './platform/rollback';
import { runSideBySide } from './platform/run-side-by-side';
import { recordRun } from './platform/schedule-runs';
import { settings } from './platform/settings';
import { remindOfDeadlines } from './safety/complaints/deadline-reminder';
import { purgeOldEvidence } from './safety/moderation/flags/purge-evidence';
import { finishFraudWarnings } from './safety/moderation/fraud-warnings/settle';
import { settleRemovals } from './safety/moderation/removals/removal-store';
import { dropEndedTimeouts } from './safety/moderation/sanctions/sanction-queues';
import { runDueChecks } from './safety/moderation/signs/run-checks';
import { keysOf } from './shared/records';
import { accountDirectory } from './staff/admin/directory/account-directory';
import { profileDirectory } from './staff/admin/directory/profile-directory';
import { countCohorts } from './staff/community/cohorts';

/**
 * Each schedule is a function of its own, and its jobs run side by side, so that none waits for another.
 * Every job is safe to run at any time, and twice at once.
 */
const SCHEDULES = {
  delivery: {
    'send-queued-mail': sendQueuedMail,
    'release-held-pushes': releaseHeldPushes,
    'deliver-queued-pushes': deliverQueuedPushes,
    'continue-announcements': continueAnnouncements,
    'run-due-checks': runDueChecks,
  },
  digests: {
    'mail-news': mailNews,
    'announce-likes': announceLikes,
    'ask-after-dates': askAfterDates,
    'remind-guests': remindGuests,
    'mail-watchers': mailWatchers,
    'mail-absent': mailAbsent,
    'introduce-weekly': introduceWeekly,
  },
  upkeep: {
    'compact-pool': pool.compactIfDue,
    'compact-account-directory': accountDirectory.compactIfDue,
    'compact-profile-directory': profileDirectory.compactIfDue,
    'compact-photo-index': photoIndex.compactIfDue,
    'purge-fingerprints': purgeFingerprints,
    'finish-erasures': finishErasures,
    'purge-ended-chats': purgeEndedChats,
    'purge-unsent': purgeUnsent,
    'purge-withdrawn-comments': purgeWithdrawnComments,
    'delete-ended-links': deleteEndedLinks,
    'delete-expired-archives': deleteExpiredArchives,
    'purge-evidence': purgeOldEvidence,
    'finish-fraud-warnings': finishFraudWarnings,
    'remind-of-deadlines': remindOfDeadlines,
    'settle-removals': settleRemovals,
    'drop-ended-timeouts': dropEndedTimeouts,
    'purge-guest-lists': purgeGuestLists,
    'close-due-evenings': closeDueEvenings,
    'finish-evenings': finishEvenings,
    'free-restricted-places': freeRestrictedPlaces,
    'admit-when-open': admitWhenOpen,
    'review-signals': reviewSignalsNightly,
    'add-days-to-funnel': addDaysToFunnel,
    'advance-recoveries': advanceRecoveries,
    'record-heartbeat': recordHeartbeat,
    'copy-journal': copyJournal,
    'purge-journal': purgeJournal,
    'count-cohorts': countCohorts,
  },
};
export type Schedule = keyof typeof SCHEDULES;

/** A run by hand is not recorded, or the doctor would take it for a sign that the schedule works. */
export async function runSchedule(name: Schedule, { byHand = false } = {}): Promise<void> {
  await requireReadyData();
  const now = clock.now();
  const failed = await runSideBySide(SCHEDULES[name], now);
  if (!byHand) await recordRun(name, failed, now);
  if (failed.length > 0) throw new Error(`These jobs failed: ${failed.join(', ')}.`);
}

/** Every schedule once, for an operator and for tests. Delivery also comes last, for what the others queue. */
export async function runJobs(options?: { byHand: boolean }): Promise<void> {
  const runs = keysOf(SCHEDULES).map((name) => runSchedule(name, options));
  await Promise.allSettled(runs);
  await Promise.all([...runs, runSchedule('delivery', options)]);
}

/** For `finish-restore`: the jobs that only tidy up or queue mail, run while the site is closed. */
export function catchUpJobs(now: Date): Promise<string[]> {
  const { upkeep, digests } = SCHEDULES;
  return runSideBySide(
    { ...upkeep, ...digests, 'continue-announcements': continueAnnouncements },
    now,
  );
}

/** The `run-jobs` command: one schedule by its name, or all of them. */
export async function runNamedJobs([name]: string[]): Promise<void> {
  // On the emulators, this command is the schedule.
  const options = { byHand: !settings.isLocal };
  if (name === undefined) return runJobs(options);
  const schedule = keysOf(SCHEDULES).find((each) => each === name);
  if (!schedule) throw new Error(`Choose a schedule: ${keysOf(SCHEDULES).join(', ')}.`);
  await runSchedule(schedule, options);
}
