import type { MediaItem } from '@shared/schemas/profile-views';
import { apiQuery, queryClient, refetch } from '@/lib/queries';

export const mediaQuery = apiQuery('GET /v1/media/me');

/** Shows a change at once, and reloads all that depends on the media. */
export function changeMedia(change: (media: MediaItem[]) => MediaItem[]): void {
  queryClient.setQueryData(mediaQuery.queryKey, (media = []) => change(media));
  void refetch('GET /v1/media/me', 'GET /v1/onboarding/state', 'GET /v1/profiles/me');
}
