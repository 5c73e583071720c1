// Who may open an account, and who must wait. Whoever has one can always sign in.
import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { forbidden } from '../../platform/errors';
import { collection, readAll } from '../../platform/firebase';
import type { Caller } from '../../platform/http/caller';
import type { SignUps } from '../../shared/api/sign-ups';
import { community } from '../../shared/community';
import { msg, t } from '../../shared/i18n/translate';
import { isAtAny } from '../../shared/mail-domains';
import { admitted, type Profile } from '../profiles/profile';
import { profileRef, writeProfile } from '../profiles/profile-store';
import { countUse, readUsable, type UsableCode } from './invite-codes';
import { readSignUps } from './sign-ups';

const accounts = collection<{ waiting?: true; invited_by_staff?: true }>('accounts');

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
  email: string;
  code: string | undefined;
  isInvitedByStaff: boolean;
}

export const REFUSALS = {
  sign_ups_paused: msg(
    '{site} is not taking new members right now. Please try again in a few days. If you are a member, sign in with the address that you joined with.',
  ),
  domain_blocked: msg(
    '{site} does not accept addresses from this email provider. Please use another address.',
  ),
  invitation_needed: msg(
    '{site} is by invitation. To join, open a valid invitation link and sign up there.',
  ),
};
export type Refusal = keyof typeof REFUSALS;

/** Staff make an event's code, for a set number of guests. Any fake can make a member's. */
export const passesPause = (invite: UsableCode | undefined) => invite?.isForEvent === true;

/** Why this address could not open an account without an admin's invitation. */
export function refusalOf(
  { mode, blocked_domains }: SignUps,
  email: string,
  invite: UsableCode | undefined,
): Refusal | undefined {
  if (mode === 'paused' && !passesPause(invite)) return 'sign_ups_paused';
  if (isAtAny(email, blocked_domains)) return 'domain_blocked';
  return community.admission === 'invite' && !invite ? 'invitation_needed' : undefined;
}

/** Throws 403 for a stranger who may not join. Call the result once the account is written. */
export async function readAdmission(
  transaction: Transaction,
  { memberId, email, code, isInvitedByStaff }: Arrival,
  now: Date,
): Promise<(id: number) => void> {
  const [access, profile] =
    memberId === undefined
      ? []
      : await readAll(transaction, [accessRef(memberId), profileRef(memberId)]);
  const isIn = access && !access.waiting;
  const invite = isIn ? undefined : await readUsable(code, now, transaction);
  if (!access && !isInvitedByStaff) {
    const refusal = refusalOf(await readSignUps(transaction), email, invite);
    if (refusal) throw forbidden(t(REFUSALS[refusal]), refusal);
  }
  const isWelcome = invite !== undefined || isInvitedByStaff || community.admission === 'open';
  return (id) => {
    if (invite) countUse(transaction, invite);
    if (isInvitedByStaff && !access?.onboarded)
      transaction.update(accounts.doc(String(id)), { invited_by_staff: true });
    if (access?.waiting && isWelcome) letIn(transaction, id, profile, now);
    if (!access && !isWelcome) setWaiting(transaction, id, true);
  };
}

/** Whether a member who finishes their profile now must wait for staff to look at it. */
export async function needsReview({ id, role }: Pick<Caller, 'id' | 'role'>): Promise<boolean> {
  if (role !== 'user' || (await readSignUps()).mode === 'open') return false;
  return !(await accounts.doc(String(id)).get()).data()?.invited_by_staff;
}
