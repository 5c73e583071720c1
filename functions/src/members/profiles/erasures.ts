import type { Timestamp } from 'firebase-admin/firestore';
import { conflict } from '../../platform/errors';
import { collection } from '../../platform/firebase';
import { t } from '../../shared/i18n/translate';

/** The profiles whose erasure is not yet through. */
export const erasures = collection<{ started_at: Timestamp }>('erasures');
export const erasureRef = (memberId: number) => erasures.doc(String(memberId));

/** The rest of an erasure would take the new profile's likes and matches with it. */
export async function requireNoErasure(memberId: number): Promise<void> {
  if (!(await erasureRef(memberId).get()).exists) return;
  throw conflict(
    'erasure_pending',
    t('We are still deleting your old profile. Please try again in a few minutes.'),
  );
}
