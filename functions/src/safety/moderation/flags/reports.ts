import { matchRef, messageRef } from '../../../dating/chat/chat-store';
import { findFellowGuest } from '../../../dating/evening/parting';
import { blankPair, pairRef, sideOf } from '../../../dating/matching/pairs';
import { loadBits } from '../../../dating/matching/relations/relation-list';
import { canSee, profileNotFound, type Viewer } from '../../../dating/matching/visibility';
import { reportableComments } from '../../../dating/matching/withdrawn-comments';
import { hasLeft } from '../../../members/auth/mailboxes';
import { profileRef } from '../../../members/profiles/profile-store';
import { invalid, notFound } from '../../../platform/errors';
import { db, readAll } from '../../../platform/firebase';
import { route } from '../../../platform/http/route';
import { randomId, sha256 } from '../../../platform/ids';
import { spendQuota } from '../../../platform/quota';
import type { Parsed } from '../../../shared/api/contract';
import { t } from '../../../shared/i18n/translate';
import { ENDED_CHAT_KEPT_MS } from '../../../shared/moderation';
import type { Exhibits } from './collect-evidence';
import { flags, openFlagWith } from './flag-store';
import { reportView } from './flag-views';
import { storeFlag } from './store-flag';

type Request = Parsed<'POST /v1/reports', 'body'>;

const REPORTS_LISTED = 100;

function reportedItemId({ type, message_id, media_id }: Request): number | null {
  if (type === 'message' && !message_id) throw invalid({ message_id: t('Choose the message.') });
  if (type === 'media' && !media_id) throw invalid({ media_id: t('Choose the photo or video.') });
  return { profile: null, message: message_id, media: media_id }[type] ?? null;
}

async function reportableChat(matchId: number | null | undefined, now: Date) {
  const match = matchId ? (await matchRef(matchId).get()).data() : undefined;
  const endedAt = match?.ended_at?.toMillis() ?? Infinity;
  return match && now.getTime() < endedAt + ENDED_CHAT_KEPT_MS ? match.id : null;
}

/** Anyone the caller can see or has dealt with: a block, an unmatch or a deletion is no escape. */
async function findReported(caller: Viewer, id: number, now: Date) {
  const [visible, left, [profile, pair]] = await Promise.all([
    canSee(caller, id, now),
    hasLeft(id, now),
    readAll(db, [profileRef(id), pairRef(caller.id, id)]),
  ]);
  const matchId = await reportableChat(pair?.match_id, now);
  const comments = await reportableComments(pair ?? blankPair(caller.id, id), id, now);
  const hasWritten = matchId !== null || comments.length > 0;
  const met = visible ? undefined : await findFellowGuest(caller.id, id, now);
  // That a pair is stored does not count, since it may hold nothing but the other's pass.
  const hasDealtWith =
    profile && (pair?.announced?.includes(id) || (await loadBits(caller.id, id)) !== 0);
  if (!visible && !left && !hasDealtWith && !hasWritten && !met) throw profileNotFound();
  // Reporting must not become a way to follow the name of someone who has cut contact.
  const name = visible
    ? profile?.answers.display_name
    : (met?.name ?? (pair && sideOf(pair, caller.id).block?.name));
  const likeComment = comments.join('\n\n') || null;
  return { profile, matchId, likeComment, visible, knownAs: name ?? null };
}

async function chooseExhibits(
  { type, user_id }: Request,
  itemId: number | null,
  { visible, ...common }: Omit<Exhibits, 'media' | 'message'> & { visible: boolean },
): Promise<Exhibits> {
  const { profile, matchId } = common;
  if (type === 'message') {
    const message = matchId && itemId && (await messageRef(matchId, itemId).get()).data();
    if (!message || message.from_user_id !== user_id) {
      throw notFound(t('We could not find that message from this person.'));
    }
    return { ...common, media: [], message };
  }
  const media = profile?.media.filter(({ id }) => type === 'profile' || id === itemId) ?? [];
  // Whether a hidden member still has the photo would tell a block from a deletion.
  if (type === 'media' && media.length === 0 && visible) {
    throw notFound(t('We could not find that photo or video on their profile.'));
  }
  return { ...common, media, message: null };
}

export async function fileReport(caller: Viewer, body: Request, now: Date) {
  const { user_id, type, reason, category = 'other' } = body;
  if (user_id === caller.id) throw invalid({ user_id: t('You cannot report yourself.') });
  const itemId = reportedItemId(body);
  const named = category === 'other' ? [] : [category];
  const open_key = sha256(JSON.stringify([caller.id, user_id, type, itemId, reason, ...named]));
  const [repeated] = (await openFlagWith(open_key).get()).docs;
  if (repeated) return reportView(repeated.data());

  const { knownAs, ...reported } = await findReported(caller, user_id, now);
  const exhibits = await chooseExhibits(body, itemId, reported);
  // Before the files are copied, which is the costly part.
  await spendQuota('reports', caller.id, now);
  const people = { reported_id: user_id, known_as: knownAs, reporter_id: caller.id };
  const draft = { id: randomId(), type, category, ...people, reason, open_key };
  return reportView(await storeFlag(draft, exhibits, now));
}

export const createReport = route('POST /v1/reports', ({ caller, body, now }) =>
  fileReport(caller, body, now),
);

export const listReports = route('GET /v1/reports', async ({ caller }) => {
  const own = flags.where('reporter_id', '==', caller.id).orderBy('created_at', 'desc');
  const found = (await own.limit(REPORTS_LISTED).get()).docs.map((flag) => flag.data());
  // Not even by signing in as someone does a superadmin learn who reported them.
  return found.filter((flag) => flag.reported_id !== caller.impersonator).map(reportView);
});
