// Who may open an account, and who must wait. Whoever has one can always sign in.
import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { forbidden } from '../../platform/errors';
import { collection, readAll } from '../../platform/firebase';
import { community } from '../../shared/community';
import { t } from '../../shared/i18n/translate';
import { admitted, type Profile } from '../profiles/profile';
import { profileRef, writeProfile } from '../profiles/profile-store';
import { readUsable } from './invite-codes';

const accounts = collection<{ waiting?: true }>('accounts');

function setWaiting(transaction: Transaction, id: number, isWaiting: boolean) {
  const waiting = isWaiting || FieldValue.delete();
  transaction.update(accessRef(id), { waiting });
  transaction.update(accounts.doc(String(id)), { waiting });
}

/** Takes a member off the waitlist. Only writes, and must follow any write of the account. */
export function letIn(
  transaction: Transaction,
  id: number,
  profile: Profile | undefined,
  now: Date,
) {
  setWaiting(transaction, id, false);
  if (profile) writeProfile(transaction, profile, admitted(profile, now), now);
}

interface Arrival {
  /** Undefined for an address without an account. */
  memberId: number | undefined;
  code: string | undefined;
  isInvitedByStaff: boolean;
}

/** Throws 403 for a stranger at an invite-only site. Call the result once the account is written. */
export async function readAdmission(
  transaction: Transaction,
  { memberId, code, isInvitedByStaff }: Arrival,
  now: Date,
): Promise<(id: number) => void> {
  const [access, profile] =
    memberId === undefined
      ? []
      : await readAll(transaction, [accessRef(memberId), profileRef(memberId)]);
  if (access && !access.waiting) return () => undefined;

  const invite = await readUsable(code, now, transaction);
  const isWelcome = invite !== undefined || isInvitedByStaff || community.admission === 'open';
  if (!access && !isWelcome && community.admission === 'invite') {
    throw forbidden(
      t('{site} is by invitation. To join, open a valid invitation link and sign up there.'),
      'invitation_needed',
    );
  }
  return (id) => {
    if (invite) transaction.update(invite, { joined: FieldValue.increment(1) });
    if (access && isWelcome) letIn(transaction, id, profile, now);
    if (!access && !isWelcome) setWaiting(transaction, id, true);
  };
}
