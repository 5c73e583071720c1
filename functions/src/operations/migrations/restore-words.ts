import { profileRef } from '../../members/profiles/profile-store';
import { clock } from '../../platform/clock';
import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';
import { beginRestoring, removals } from '../../safety/moderation/removals/removal-store';

/** Removed words now go back with the ruling. Format 3 could leave that to the job, as it does for files. */
export async function restoreWords(): Promise<void> {
  for await (const page of readInPages(removals)) {
    for (const found of page) {
      const { next, media, member_id, sanction_id, purge_at } = found.data();
      if (next !== 'restore' || media) continue;
      await transact(async (transaction) => {
        const profile = (await transaction.get(profileRef(member_id))).data();
        const { restoration } = await beginRestoring(
          transaction,
          sanction_id,
          profile,
          clock.now(),
        );
        if (restoration !== 'restored')
          transaction.update(found.ref, { next: 'purge', due_at: purge_at });
      });
    }
  }
}
