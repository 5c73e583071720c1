import { ApiError, forbidden, invalid } from '../../platform/errors';
import type { Parsed } from '../../shared/api/contract';
import type { PlannedDate } from '../../shared/api/messages';
import { t } from '../../shared/i18n/translate';
import { DATE_ANSWERS } from '../../shared/system-messages';
import { countInFunnel } from '../../staff/funnel/funnel';
import { type ChatEdit, editChat } from '../chat/chat-edit';
import { sendMessage } from '../chat/send-message';
import {
  alreadyBegun,
  alreadySettled,
  changeDate,
  openProposals,
  readDate,
  withdrawn,
} from './change-date';
import {
  dateRef,
  dateView,
  firstIdOf,
  hasBegun,
  loadDate,
  requireNotMoved,
  signalDateChange,
  startsOf,
  type StoredDate,
} from './date-store';
import { callOffStranded, isStranded } from './dates-after-unmatch';
import { cancelLinks, moveLinks } from './friend-links';
import { parseStart } from './start-time';

/** Makes the change, and returns the words that announce it. */
type Answer = (chat: ChatEdit, date: StoredDate, now: Date, picked?: number) => Promise<string>;

function signalBoth({ transaction }: ChatEdit, { members }: StoredDate): void {
  for (const memberId of members) signalDateChange(transaction, memberId);
}

/**
 * A date that has begun is no longer replaced. The two may be there now, so its links and its
 * question stay, and the proposal is for a date of its own.
 */
async function replacedBy({ match_id, replaces }: StoredDate, now: Date) {
  const old = replaces && (await dateRef({ match_id, id: replaces.id }).get()).data();
  return old?.status === 'accepted' && !hasBegun(old, now) ? old.id : undefined;
}

const accept: Answer = async (chat, date, now, picked = date.starts_at.toMillis()) => {
  const start = startsOf(date).find(({ starts_at }) => starts_at.toMillis() === picked);
  if (!start) throw invalid({ starts_at: t('Choose one of the times that were suggested.') });
  if (hasBegun(start, now)) throw alreadyBegun();
  const { other_times, replaces, ...rest } = date;
  const accepted: StoredDate = { ...rest, ...start, status: 'accepted' };
  signalBoth(chat, date);

  const oldId = await replacedBy(date, now);
  if (!oldId) {
    await changeDate(chat, date, accepted);
    countInFunnel(chat.transaction, { dates_planned: 1 }, now);
    return DATE_ANSWERS.accept;
  }
  const old = await readDate(chat, oldId);
  const moved = { first_id: firstIdOf(old), times: (old.moved?.times ?? 0) + 1 };
  const next = { ...accepted, replaces, moved };
  await changeDate(chat, old, { ...old, status: 'cancelled', replaced_by: date.id });
  await changeDate(chat, date, next);
  await moveLinks(chat.transaction, next);
  return DATE_ANSWERS.move;
};

const decline: Answer = async (chat, date, now) => {
  await changeDate(chat, date, { ...date, status: 'declined' });
  return (await replacedBy(date, now)) ? DATE_ANSWERS.keep : DATE_ANSWERS.decline;
};

const withdraw: Answer = async (chat, date, now) => {
  await changeDate(chat, date, withdrawn(date));
  return (await replacedBy(date, now)) ? DATE_ANSWERS.keep : DATE_ANSWERS.cancel;
};

const cancel: Answer = async (chat, date, now) => {
  if (date.status === 'proposed') return withdraw(chat, date, now);
  await changeDate(chat, date, { ...date, status: 'cancelled' });
  // Or the partner could bring back, by accepting a move, a date that was called off.
  for (const open of await openProposals(chat))
    if (open.replaces?.id === date.id) await changeDate(chat, open, withdrawn(open));
  await cancelLinks(chat.transaction, date);
  signalBoth(chat, date);
  return DATE_ANSWERS.cancel;
};

type Status = PlannedDate['status'];

const ANSWERS = {
  accept: { apply: accept, to: 'accepted', from: ['proposed'] },
  decline: { apply: decline, to: 'declined', from: ['proposed'] },
  withdraw: { apply: withdraw, to: 'cancelled', from: ['proposed'] },
  cancel: { apply: cancel, to: 'cancelled', from: ['proposed', 'accepted'] },
} satisfies Record<string, { apply: Answer; to: Status; from: Status[] }>;

export async function answerDate(
  memberId: number,
  id: number,
  { answer, starts_at, announce }: Parsed<'POST /v1/dates/:id/answer', 'body'>,
  now: Date,
): Promise<PlannedDate> {
  const known = await loadDate(memberId, id);
  if (answer === 'cancel' && (await isStranded(known, memberId))) {
    await callOffStranded(known, memberId, now);
    return dateView(await loadDate(memberId, id));
  }
  const { match_id, proposed_by, time_zone } = known;
  const { apply, to, from } = ANSWERS[answer];
  const picked =
    answer === 'accept' && starts_at
      ? parseStart(starts_at, time_zone, 'starts_at').toMillis()
      : undefined;

  async function change(chat: ChatEdit) {
    if (to !== 'cancelled' && proposed_by === memberId) {
      throw forbidden(t('Only the other person can accept or decline a date you suggested.'));
    }
    const date = await readDate(chat, id);
    requireNotMoved(date);
    if (!from.some((each) => each === date.status)) throw alreadySettled(date);
    if (startsOf(date).every((start) => hasBegun(start, now))) throw alreadyBegun();
    return { content: await apply(chat, date, now, picked) };
  }
  const clientId = [answer, id, picked].filter(Boolean).join('/');
  try {
    if (announce)
      await sendMessage({ matchId: match_id, senderId: memberId, clientId, content: change }, now);
    else await editChat(memberId, match_id, change);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'date_settled')) throw error;
    // An answer that has been given already succeeds, and is not announced again.
    const date = await loadDate(memberId, id);
    if (date.status !== to || (picked && picked !== date.starts_at.toMillis())) throw error;
  }
  return dateView(await loadDate(memberId, id));
}
