import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { conflict, forbidden } from '../../platform/errors';
import type { Parsed } from '../../shared/api/contract';
import type { PlannedDate } from '../../shared/api/messages';
import { t } from '../../shared/i18n/translate';
import { DATE_ANSWERS } from '../../shared/stand-ins';
import { type ChatEdit, editChat } from '../chat/chat-edit';
import type { StoredMessage } from '../chat/chat-store';
import { countInFunnel } from '../chat/funnel';
import { type Body, sendMessage } from '../chat/send-message';
import type { Withdraw } from '../chat/unsend';
import { dateRef, datesIn, dateView, loadDate, noSuchDate, type StoredDate } from './date-store';
import { morningAfter, parseStart, requireAhead } from './start-time';

type Status = PlannedDate['status'];

function setStatus(chat: ChatEdit, message: StoredMessage, date: StoredDate, status: Status) {
  const mail_at = status === 'accepted' ? date.ask_at : FieldValue.delete();
  const changed = dateView({ ...date, status });
  chat.transaction.update(dateRef(date), { status, mail_at });
  chat.replace(message, { ...message, date: changed });
  return changed;
}

/** Proposing another time answers the partner's proposal, and takes back one's own. */
async function closeOpenProposals(chat: ChatEdit): Promise<void> {
  const open = await datesIn(chat.conversation.match_id).where('status', '==', 'proposed').get();
  for (const date of open.docs.map((found) => found.data())) {
    const message = await chat.read(date.id);
    const status = date.proposed_by === chat.memberId ? 'cancelled' : 'declined';
    if (message) setStatus(chat, message, date, status);
  }
}

export function proposeDate(
  senderId: number,
  matchId: number,
  {
    starts_at,
    time_zone,
    place,
    note,
    client_id,
  }: Parsed<'POST /v1/messages/:matchId/dates', 'body'>,
  now: Date,
): Promise<StoredMessage> {
  const start = parseStart(starts_at, time_zone);
  async function content(chat: ChatEdit, id: number): Promise<Body> {
    requireAhead(start, now);
    await closeOpenProposals(chat);
    const date: StoredDate = {
      id,
      match_id: matchId,
      members: [senderId, chat.conversation.partner_id],
      status: 'proposed',
      proposed_by: senderId,
      starts_at: Timestamp.fromMillis(start.toMillis()),
      time_zone,
      place,
      note: note ?? null,
      ask_at: Timestamp.fromDate(morningAfter(start)),
      check_ins: {},
    };
    chat.transaction.create(dateRef(date), date);
    const when = `${start.toFormat('ccc d LLL yyyy, HH:mm', { locale: 'en' })} (${time_zone})`;
    const text = [`Date idea: ${place}, ${when}`, note].filter(Boolean).join('\n');
    return { kind: 'date', content: text, date: dateView(date) };
  }
  return sendMessage({ matchId, senderId, clientId: client_id, content }, now);
}

const ANSWERS = {
  accept: { to: 'accepted', from: ['proposed'] },
  decline: { to: 'declined', from: ['proposed'] },
  cancel: { to: 'cancelled', from: ['proposed', 'accepted'] },
} satisfies Record<string, { to: Status; from: Status[] }>;

export async function answerDate(
  memberId: number,
  id: number,
  { answer, announce }: Parsed<'POST /v1/dates/:id/answer', 'body'>,
  now: Date,
): Promise<PlannedDate> {
  const date = await loadDate(memberId, id);
  const { to, from } = ANSWERS[answer];
  async function change(chat: ChatEdit) {
    const message = await chat.read(id);
    if (!message?.date) throw noSuchDate();
    const { status } = message.date;
    if (answer !== 'cancel' && date.proposed_by === memberId) {
      throw forbidden(t('Only the other person can accept or decline your proposal.'));
    }
    if (status === to) return message.date;
    if (!from.some((each) => each === status)) {
      throw conflict(
        'date_settled',
        t(
          '{status, select, accepted {This date has already been accepted.} declined {This date has already been declined.} other {This date has already been cancelled.}}',
          { status },
        ),
      );
    }
    // Or whoever had behaved badly could call it off afterwards, and the other would not be asked.
    if (date.starts_at.toMillis() <= now.getTime()) {
      throw conflict('date_passed', t('The time of this date has passed.'));
    }
    if (to === 'accepted') countInFunnel(chat.transaction, { dates_planned: 1 }, now);
    return setStatus(chat, message, date, to);
  }
  if (!announce) return editChat(memberId, date.match_id, change);

  const content = (chat: ChatEdit) => change(chat).then(() => ({ content: DATE_ANSWERS[answer] }));
  await sendMessage(
    { matchId: date.match_id, senderId: memberId, clientId: `${answer}/${id}`, content },
    now,
  );
  return dateView(await loadDate(memberId, id));
}

export const withdrawDate: Withdraw = (chat, message) => {
  // A friend's link may rest on it.
  if (message.date?.status === 'accepted' || message.date?.status === 'cancelled') {
    throw conflict(
      'date_settled',
      t('A date that has been accepted or called off cannot be unsent.'),
    );
  }
  if (message.date) chat.transaction.delete(dateRef(message));
};
