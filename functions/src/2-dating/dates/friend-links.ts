// A link holds its own copy of what it shows, so nothing that the partner does can take it away.
import { Timestamp } from 'firebase-admin/firestore';
import type { Profile } from '../../1-members/profiles/profile';
import { loadProfile } from '../../1-members/profiles/profile-store';
import { ageOf } from '../../1-members/profiles/profile-views';
import { conflict, errorCode, notFound } from '../../platform/errors';
import { collection } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { randomToken } from '../../platform/ids';
import { settings } from '../../platform/settings';
import { withBucket } from '../../platform/storage';
import { iso } from '../../platform/times';
import { transact } from '../../platform/transact';
import type { SharedDate } from '../../shared/api/dates';
import { t } from '../../shared/i18n/translate';
import { DATES } from '../../shared/limits';
import { pick } from '../../shared/records';
import { loadConversation } from '../chat/chat-store';
import { dateRef, datesOf, dateView, loadDate, partnerIn, type StoredDate } from './date-store';

const LINKS_PER_RUN = 200;
const TOKEN = /^[\w-]{43}$/;

interface FriendLink extends Omit<SharedDate, 'cancelled' | 'expires_at'> {
  token: string;
  member_id: number;
  match_id: number;
  date_id: number;
  expires_at: Timestamp;
}

const links = collection<FriendLink>('dateLinks');
const linkRef = (memberId: number, dateId: number) => links.doc(`${memberId}_${dateId}`);
export const linksOf = (memberId: number) => links.where('member_id', '==', memberId);

export const isLive = ({ expires_at }: FriendLink, now: Date) =>
  expires_at.toMillis() > now.getTime();

export const linkView = ({ token, expires_at }: FriendLink) => ({
  url: `${settings.siteUrl}/date/${token}`,
  expires_at: iso(expires_at),
});

const firstName = ({ answers }: Profile) => answers.display_name?.split(' ')[0] ?? null;

async function mainPhoto({ media, primary_media_id }: Profile): Promise<string | null> {
  const name = media.find(({ id }) => id === primary_media_id)?.thumbnail;
  if (!name) return null;
  const found = await withBucket((storage) =>
    storage
      .file(name)
      .download()
      .catch((error: unknown) =>
        errorCode(error) === 404 ? null : Promise.reject(error as Error),
      ),
  );
  return found && `data:image/jpeg;base64,${found[0].toString('base64')}`;
}

async function newLink(memberId: number, date: StoredDate, now: Date): Promise<FriendLink> {
  const { partner_id } = await loadConversation(memberId, date.match_id);
  if (date.status !== 'accepted')
    throw conflict('date_not_accepted', t('Only an accepted date can be shared.'));
  const expires_at = Timestamp.fromMillis(date.starts_at.toMillis() + DATES.sharedForMs);
  if (expires_at.toMillis() <= now.getTime())
    throw conflict('date_passed', t('This date is over.'));
  const [own, partner] = await Promise.all([loadProfile(memberId), loadProfile(partner_id)]);
  return {
    token: randomToken(),
    member_id: memberId,
    match_id: date.match_id,
    date_id: date.id,
    ...pick(dateView(date), ['starts_at', 'time_zone', 'place']),
    shared_by: firstName(own),
    partner: {
      first_name: firstName(partner),
      age: ageOf(partner, now),
      photo: await mainPhoto(partner),
    },
    expires_at,
  };
}

export const friendLinkRoutes = [
  route('POST /v1/dates/:id/share', async ({ caller, params, now }) => {
    const ref = linkRef(caller.id, params.id);
    const known = (await ref.get()).data();
    if (known && isLive(known, now)) return linkView(known);
    const link = await newLink(caller.id, await loadDate(caller.id, params.id), now);
    return transact(async (transaction) => {
      const raced = (await transaction.get(ref)).data();
      if (!raced) transaction.create(ref, link);
      return linkView(raced ?? link);
    });
  }),

  route('DELETE /v1/dates/:id/share', async ({ caller, params }) => {
    await linkRef(caller.id, params.id).delete();
    return { ok: true };
  }),

  route('GET /v1/shared-dates/:token', async ({ params: { token }, now }) => {
    const found = TOKEN.test(token) ? await links.where('token', '==', token).get() : undefined;
    const link = found?.docs[0]?.data();
    if (!link || !isLive(link, now)) throw notFound(t('This link has ended, or was withdrawn.'));
    const date = (await dateRef({ match_id: link.match_id, id: link.date_id }).get()).data();
    return {
      ...pick(link, ['starts_at', 'time_zone', 'place', 'shared_by', 'partner']),
      cancelled: date?.status === 'cancelled',
      expires_at: iso(link.expires_at),
    };
  }),
];

/** For a main photo that staff have taken down. */
export async function dropPhotoFromLinks(aboutId: number): Promise<void> {
  for (const date of (await datesOf(aboutId).get()).docs.map((found) => found.data())) {
    const link = await linkRef(partnerIn(date, aboutId), date.id).get();
    if (link.exists) await link.ref.update({ 'partner.photo': null });
  }
}

export async function deleteEndedLinks(now: Date): Promise<void> {
  const ended = links.where('expires_at', '<=', Timestamp.fromDate(now)).limit(LINKS_PER_RUN);
  await Promise.all((await ended.select().get()).docs.map(({ ref }) => ref.delete()));
}
