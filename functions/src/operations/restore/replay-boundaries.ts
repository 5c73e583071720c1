// What members have done to keep others away, or to take something of their own back.
import { unsend, unsends } from '../../dating/chat/unsend';
import { withdrawDate } from '../../dating/dates/plan-date';
import { partGuests } from '../../dating/evening/parting';
import { changePairs } from '../../dating/matching/change-pairs';
import { avoidedChanges, putAvoided } from '../../dating/matching/hiding/avoided';
import type { Pair } from '../../dating/matching/pairs';
import { partings } from '../../dating/matching/relations/partings';
import { separated } from '../../dating/matching/unmatch';
import { retainDeleted } from '../../members/fingerprints/retention';
import { removeMedia } from '../../members/media/media-list';
import { profileRef, writeProfile } from '../../members/profiles/profile-store';
import { audienceChanges, mediaWithdrawals } from '../../members/profiles/withdrawals';
import { transact } from '../../platform/transact';
import { replay } from './replay';

export const boundaryReplays = [
  replay(partings, 'Blocks, lifted blocks and unmatches', async (entry, at) => {
    const { member_id, other_id, blocks, unmatched } = entry;
    const part = (pair: Pair): Pair => ({
      ...(unmatched || blocks.length > 0 ? separated(pair) : pair),
      ...(unmatched && { unmatched, liked_by: [] }),
      blocks,
    });
    await changePairs(member_id, [other_id], part, at);
    if (blocks.length > 0) await partGuests(member_id, other_id);
  }),

  replay(avoidedChanges, 'Changes to people to avoid', ({ member_id, entries }, at) =>
    putAvoided(member_id, entries, at),
  ),

  replay(audienceChanges, 'Pauses, and changes to who sees a profile', (entry, at) =>
    transact(async (transaction) => {
      const { member_id, ...audience } = entry;
      const profile = (await transaction.get(profileRef(member_id))).data();
      if (profile) writeProfile(transaction, profile, { ...profile, ...audience }, at);
      return profile !== undefined;
    }),
  ),

  replay(mediaWithdrawals, 'Deleted or cropped photos and videos', (entry, at) =>
    transact(async (transaction) => {
      const { member_id, file, cropped } = entry;
      const profile = (await transaction.get(profileRef(member_id))).data();
      const item = profile?.media.find((each) => each.file === file);
      if (!profile || !item) return false;
      retainDeleted(transaction, member_id, item, at);
      const changed = cropped
        ? { ...profile, media: profile.media.map((each) => (each === item ? cropped : each)) }
        : removeMedia(profile, item.id);
      writeProfile(transaction, profile, changed, at);
      return true;
    }),
  ),

  replay(unsends, 'Unsent messages', async ({ member_id, ...message }, at) => {
    await unsend(member_id, message, withdrawDate, at);
  }),
];
