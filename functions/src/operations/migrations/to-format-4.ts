import { closeRemovedLinks } from './close-removed-links';
import { completeComplaints } from './complete-complaints';
import { completeFlags } from './complete-flags';
import { completeMessages } from './complete-messages';
import { completeTrips } from './complete-trips';
import { copyPhotos } from './copy-photos';
import { countUnreported } from './count-unreported';
import { fingerprintPhotos } from './fingerprint-photos';
import { groupNetworks } from './group-networks';
import { hideAddresses } from './hide-addresses';
import { keyMailboxes } from './key-mailboxes';
import { markDates } from './mark-dates';
import { orderQueues } from './order-queues';
import { queueOwedMail } from './queue-owed-mail';
import { repackPairs } from './repack-pairs';
import { restoreWords } from './restore-words';
import { restrictMailboxes } from './restrict-mailboxes';
import { updateWaitlist } from './update-waitlist';

const STEPS: (() => Promise<void>)[] = [
  // These come first, because the code that later steps call relies on the fields.
  completeTrips,
  completeFlags,
  completeComplaints,
  completeMessages,
  copyPhotos,
  repackPairs,

  updateWaitlist,
  countUnreported,
  queueOwedMail,
  restrictMailboxes,
  keyMailboxes,
  hideAddresses,
  orderQueues,
  closeRemovedLinks,
  restoreWords,
  groupNetworks,
  markDates,
  fingerprintPhotos,
];

export async function toFormat4(): Promise<void> {
  for (const step of STEPS) await step();
}
