import { downloadUrl } from '../../platform/storage';
import type { MediaItem } from '../../shared/schemas/profile-views';
import type { Profile, StoredMedia } from './profile';

export function mediaView(item: StoredMedia, primaryId: number | null): MediaItem {
  return {
    id: item.id,
    kind: item.kind,
    url: downloadUrl(item.file, item.token),
    thumbnail_url: item.thumbnail && downloadUrl(item.thumbnail, item.token),
    placeholder: item.placeholder,
    width: item.width,
    height: item.height,
    hevc: item.hevc ?? false,
    primary: item.id === primaryId,
    caption: item.caption ?? null,
    sizes: item.copies.map(({ width, file }) => ({
      width,
      url: downloadUrl(file, item.token),
    })),
  };
}

/** In the owner's order. */
export function ownMediaView(profile: Profile): MediaItem[] {
  return profile.media.map((item) => mediaView(item, profile.primary_media_id));
}

/** As others see them: the primary photo, then the other photos, then the videos. */
export function shownMediaView(profile: Profile): MediaItem[] {
  const rank = (item: MediaItem) => (item.primary ? 0 : item.kind === 'image' ? 1 : 2);
  return ownMediaView(profile).sort((a, b) => rank(a) - rank(b));
}

export function avatarUrl(profile: Profile): string | null {
  return ownMediaView(profile).find((item) => item.primary)?.thumbnail_url ?? null;
}
