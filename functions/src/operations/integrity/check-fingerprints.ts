import { readOwner } from '../../members/fingerprints/photo-states';
import { retained } from '../../members/fingerprints/retention';
import { fingerprints, withBlanks } from '../../members/profiles/fingerprint-store';
import { clock } from '../../platform/clock';
import { inspectEach, problemsOf } from './snapshot';

/** No fingerprint is kept without a reason, unless the job is due to delete it. */
export const checkFingerprints = () =>
  inspectEach(fingerprints, async ({ id, ref }, transaction) => {
    const now = clock.now();
    const stored = withBlanks((await transaction.get(ref)).data());
    const owner = await readOwner(transaction, Number(id), now);
    const isDue = stored.due_at !== null && stored.due_at.toMillis() <= now.getTime();
    return problemsOf(`member ${id}`, {
      'a photo’s fingerprint is kept for no reason':
        !isDue && retained(stored, owner, now).photos.length < stored.photos.length,
    });
  });
