import { closeRemovedLinks } from './close-removed-links';
import { countUnreported } from './count-unreported';
import { fingerprintPhotos } from './fingerprint-photos';
import { groupNetworks } from './group-networks';
import { hideAddresses } from './hide-addresses';
import { orderQueues } from './order-queues';
import { queueOwedMail } from './queue-owed-mail';
import { restrictMailboxes } from './restrict-mailboxes';
import { updateWaitlist } from './update-waitlist';

const STEPS: (() => Promise<void>)[] = [
  updateWaitlist,
  countUnreported,
  queueOwedMail,
  restrictMailboxes,
  hideAddresses,
  orderQueues,
  closeRemovedLinks,
  groupNetworks,
  fingerprintPhotos,
];

export async function toFormat4(): Promise<void> {
  for (const step of STEPS) await step();
}
