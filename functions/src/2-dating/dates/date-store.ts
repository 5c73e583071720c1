import type { Timestamp } from 'firebase-admin/firestore';
import { notFound } from '../../platform/errors';
import { collection, collectionGroup } from '../../platform/firebase';
import { iso } from '../../platform/times';
import type { CheckIn } from '../../shared/api/dates';
import type { PlannedDate } from '../../shared/api/messages';
import { t } from '../../shared/i18n/translate';
import { pick } from '../../shared/records';

/** It has its message's id, and goes with the chat. The message holds all of it that both may see. */
export interface StoredDate extends Omit<PlannedDate, 'starts_at'> {
  match_id: number;
  members: number[];
  starts_at: Timestamp;
  /** The morning after. */
  ask_at: Timestamp;
  /** Set while the date is accepted and the mail that asks about it has not gone. */
  mail_at?: Timestamp;
  /** By member id. */
  check_ins: Record<string, CheckIn>;
  /** One of the two has said that they met, and the funnel has counted it. */
  met?: true;
}

export const datesIn = (matchId: number) => collection<StoredDate>(`matches/${matchId}/dates`);
export const dateRef = ({ match_id, id }: Pick<StoredDate, 'match_id' | 'id'>) =>
  datesIn(match_id).doc(String(id));

export const allDates = collectionGroup<StoredDate>('dates');
export const datesOf = (memberId: number) =>
  allDates.where('members', 'array-contains', memberId).orderBy('starts_at');

export const noSuchDate = () => notFound(t('This date is not available.'));

export async function loadDate(memberId: number, id: number): Promise<StoredDate> {
  const { docs } = await allDates.where('id', '==', id).get();
  const date = docs.map((found) => found.data()).find(({ members }) => members.includes(memberId));
  if (!date) throw noSuchDate();
  return date;
}

export const partnerIn = ({ members }: StoredDate, memberId: number) =>
  Number(members.find((member) => member !== memberId));

export function dateView(date: StoredDate): PlannedDate {
  return {
    ...pick(date, ['id', 'status', 'proposed_by', 'time_zone', 'place', 'note']),
    starts_at: iso(date.starts_at),
  };
}
