import { accountDirectory, profileDirectory } from '../admin/directory/directory-log';
import { makeSuperadmin } from '../admin/superadmins';
import { finishInterruptedErasures } from '../erasure/erase-profile';
import { purgeEndedChats } from '../erasure/purge-ended-chats';
import { clock } from '../platform/clock';
import type { Commands, Jobs } from '../platform/operations';
import { email } from '../shared/schemas/values';
import { purgeOldEvidence } from './flags/purge-evidence';
import { dropEndedTimeouts } from './sanctions/sanction-queues';

export const moderationJobs: Jobs = {
  'finish-erasures': finishInterruptedErasures,
  'purge-ended-chats': purgeEndedChats,
  'purge-evidence': purgeOldEvidence,
  'drop-ended-timeouts': dropEndedTimeouts,
  'compact-account-directory': accountDirectory.compact,
  'compact-profile-directory': profileDirectory.compact,
};

export const moderationCommands: Commands = {
  async 'make-superadmin'([given, ...extra]) {
    const address = email.safeParse(given).data;
    if (!address || extra.length > 0) throw new Error('Usage: make-superadmin <email address>');
    await makeSuperadmin(address, clock.now());
    console.log(`${address} is a superadmin. Sign in on the site with that address.`);
  },
  async 'rebuild-directory'() {
    const accounts = await accountDirectory.rebuild();
    const profiles = await profileDirectory.rebuild();
    console.log(`The user directory holds ${accounts} accounts and ${profiles} profiles.`);
  },
};
