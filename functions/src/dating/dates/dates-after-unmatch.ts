// A date whose match has ended. Whoever has deleted their profile can do all this too, so a date
// that is called off does not tell a block from a deletion.
import { FieldValue } from 'firebase-admin/firestore';
import { profileRef } from '../../members/profiles/profile-store';
import { conflict } from '../../platform/errors';
import { readAll } from '../../platform/firebase';
import { transact } from '../../platform/transact';
import { t } from '../../shared/i18n/translate';
import { conversationRef } from '../chat/chat-store';
import { alreadyBegun } from './change-date';
import {
  dateRef,
  hasBegun,
  loadDate,
  noSuchDate,
  partnerIn,
  requireNotMoved,
  signalDateChange,
  type StoredDate,
} from './date-store';
import { linkRefsOf } from './friend-links';

/** A match never starts again, so a true answer stays true. */
export const isStranded = async ({ match_id }: StoredDate, memberId: number) =>
  !(await conversationRef(memberId, match_id).get()).exists;

export function callOffStranded(known: StoredDate, memberId: number, now: Date): Promise<void> {
  return transact(async (transaction) => {
    const date = (await transaction.get(dateRef(known))).data();
    if (!date) throw noSuchDate();
    requireNotMoved(date);
    if (date.status === 'cancelled') return;
    if (date.status !== 'accepted') throw noSuchDate();
    if (hasBegun(date, now)) throw alreadyBegun();
    const linkRefs = linkRefsOf(date);
    const links = await readAll(transaction, linkRefs);
    const profiles = await readAll(transaction, date.members.map(profileRef));

    transaction.update(dateRef(date), {
      status: 'cancelled',
      called_off_for: partnerIn(date, memberId),
      mail_at: FieldValue.delete(),
    });
    for (const ref of linkRefs.filter((_, index) => links[index]))
      transaction.update(ref, { cancelled: true });
    // An inbox that has been erased must not be stored again.
    for (const profile of profiles) if (profile) signalDateChange(transaction, profile.id);
  });
}

/** Changes nothing that the partner or a friend sees. */
export async function hideStranded(memberId: number, id: number): Promise<void> {
  const date = await loadDate(memberId, id);
  if (!(await isStranded(date, memberId)))
    throw conflict('match_active', t('A date can be hidden only after its match has ended.'));
  await transact(async (transaction) => {
    const [current, profile] = await readAll(transaction, [dateRef(date), profileRef(memberId)]);
    if (current) transaction.update(dateRef(date), { hidden_by: FieldValue.arrayUnion(memberId) });
    if (profile) signalDateChange(transaction, memberId);
  });
}
