import { Timestamp } from 'firebase-admin/firestore';
import { profileRef } from '../../members/profiles/profile-store';
import { conflict } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import { transact } from '../../platform/transact';
import type { CheckIn, OwnDate } from '../../shared/api/dates';
import { t } from '../../shared/i18n/translate';
import { DATES } from '../../shared/limits';
import { countInFunnel } from '../../staff/funnel/funnel';
import { conversationRef } from '../chat/chat-store';
import { partnerView } from '../chat/chat-views';
import {
  allDates,
  dateRef,
  datesOf,
  dateView,
  hasBegun,
  isHiddenBy,
  loadDate,
  noSuchDate,
  partnerIn,
  type StoredDate,
} from './date-store';
import { isLive, linksOf, linkView } from './friend-links';

const isAwaitingAnswer = (date: StoredDate, memberId: number, now: Date) =>
  date.status === 'accepted' &&
  !date.check_ins[memberId] &&
  now.getTime() < date.ask_at.toMillis() + DATES.askedForMs;

/** Soonest first. A date outlasts its match, since that is when its link and its question matter. */
export async function listOwnDates(memberId: number, now: Date): Promise<OwnDate[]> {
  const since = Timestamp.fromMillis(now.getTime() - DATES.askedForMs - DATES.sharedForMs);
  // Never the proposals that came to nothing, of which one member can make a thousand in a day.
  const [accepted, announced, stored] = await Promise.all([
    datesOf(memberId).where('status', '==', 'accepted').startAt(since).get(),
    allDates.where('called_off_for', '==', memberId).get(),
    linksOf(memberId).get(),
  ]);
  const found = [...accepted.docs, ...announced.docs].map((date) => date.data());
  const links = stored.docs.map((link) => link.data()).filter((link) => isLive(link, now));
  const calledOff = await readAll(
    db,
    links
      .filter(({ date_id }) => !found.some(({ id }) => id === date_id))
      .map(({ match_id, date_id }) => dateRef({ match_id, id: date_id })),
  );
  const dates = [...found, ...calledOff.flatMap((date) => date ?? [])].sort(
    (a, b) => a.starts_at.toMillis() - b.starts_at.toMillis(),
  );

  const rows = dates.map(async (date): Promise<OwnDate[]> => {
    const link = links.find((each) => each.date_id === date.id);
    const isAwaited = isAwaitingAnswer(date, memberId, now);
    const isNews = date.called_off_for === memberId && !hasBegun(date, now);
    if (isHiddenBy(date, memberId) || !(link || isAwaited || isNews)) return [];
    const partner_id = partnerIn(date, memberId);
    const [chat, partner] = await readAll(db, [
      conversationRef(memberId, date.match_id),
      profileRef(partner_id),
    ]);
    return [
      {
        ...dateView(date),
        match_id: date.match_id,
        partner_id,
        other: chat && partner ? partnerView(partner, now) : null,
        share_url: link ? linkView(link).url : null,
        asks_check_in: isAwaited && date.ask_at.toMillis() <= now.getTime(),
      },
    ];
  });
  return (await Promise.all(rows)).flat();
}

export async function checkIn(memberId: number, id: number, answer: CheckIn, now: Date) {
  const ref = dateRef(await loadDate(memberId, id));
  await transact(async (transaction) => {
    const date = (await transaction.get(ref)).data();
    if (!date) throw noSuchDate();
    if (date.status !== 'accepted' || now.getTime() < date.starts_at.toMillis()) {
      throw conflict(
        'date_not_begun',
        t('You can only say how a date went once it has been accepted and has started.'),
      );
    }
    transaction.update(ref, {
      [`check_ins.${memberId}`]: answer,
      ...(answer.met && { met: true }),
    });
    if (answer.met && !date.met) countInFunnel(transaction, { dates_met: 1 }, now);
  });
  return answer;
}
