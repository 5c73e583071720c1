import { ApiError, invalid, notFound } from '../../platform/errors';
import { t } from '../../shared/i18n/translate';
import { MEDIA } from '../../shared/limits';
import type { Profile, StoredMedia } from '../profiles/profile';

/** Keeps the primary photo while it is in the list; otherwise the first image takes over. */
function withMedia(profile: Profile, media: StoredMedia[], primaryId: number | null): Profile {
  const images = media.filter((item) => item.kind === 'image');
  const primary = images.find((item) => item.id === primaryId) ?? images[0];
  return { ...profile, media, primary_media_id: primary?.id ?? null };
}

export function requireRoom(profile: Profile): void {
  if (profile.media.length < MEDIA.items) return;
  const detail = t(
    'The limit is {max, plural, one {# photo or video} other {# photos and videos}}. Delete one to add another.',
    { max: MEDIA.items },
  );
  throw new ApiError(409, 'media_full', detail, { fields: { file: detail } });
}

/** At the front, unless `after` names an item that is still there. */
export function addMedia(profile: Profile, item: StoredMedia, after?: number): Profile {
  // A repeat that raced its first, or a transaction run again after a lost commit reply.
  if (profile.media.some(({ id }) => id === item.id)) return profile;
  requireRoom(profile);
  const place = profile.media.findIndex(({ id }) => id === after) + 1;
  return withMedia(profile, profile.media.toSpliced(place, 0, item), profile.primary_media_id);
}

export function removeMedia(profile: Profile, id: number): Profile {
  const rest = profile.media.filter((item) => item.id !== id);
  return withMedia(profile, rest, profile.primary_media_id);
}

export function requireItem<T extends { id: number }>(media: T[], id: number): T {
  const item = media.find((each) => each.id === id);
  if (!item) throw notFound(t('We could not find that photo or video on your profile.'));
  return item;
}

export function captionMedia(profile: Profile, id: number, caption: string | null): Profile {
  const item = requireItem(profile.media, id);
  return {
    ...profile,
    media: profile.media.map((each) => (each === item ? { ...item, caption } : each)),
  };
}

export function reorderMedia(profile: Profile, ids: number[]): Profile {
  const ordered = [...new Set(ids)].flatMap((id) => profile.media.filter((item) => item.id === id));
  if (
    ids.length === 0 ||
    ordered.length !== ids.length ||
    ordered.length !== profile.media.length
  ) {
    throw invalid({ ids: t('List each of your photos and videos exactly once.') });
  }
  return withMedia(profile, ordered, null);
}
