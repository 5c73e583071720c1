import { chakra, Stack } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import type { MediaItem } from '@shared/schemas/profile-views';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Notice } from '@/components/ui/notice';
import { Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { changeMedia, mediaQuery } from './media-query';
import { CaptionDialog } from './caption-dialog';
import { DropZone } from './drop-zone';
import { Lightbox } from './lightbox';
import { MediaTile } from './media-tile';
import { PROFILE_MEDIA } from './upload-destinations';
import { UploadList } from './upload-list';

const primaryFirst = (media: MediaItem[]) =>
  media.toSorted((a, b) => Number(b.primary) - Number(a.primary));

/** The list with one item moved. The first photo is the primary one, as it will be on the server. */
function moved(media: MediaItem[], id: number, to: number): MediaItem[] {
  const order = media.filter((item) => item.id !== id);
  order.splice(to, 0, ...media.filter((item) => item.id === id));
  const first = order.find((item) => item.kind === 'image');
  return primaryFirst(order.map((item) => ({ ...item, primary: item === first })));
}

export function MediaManager() {
  const query = useQuery(mediaQuery);
  const [opened, setOpened] = useState<number>();
  const [captioned, setCaptioned] = useState<MediaItem>();
  const [doomed, setDoomed] = useState<MediaItem>();
  const [announcement, setAnnouncement] = useState('');
  const reorder = useMutation({
    // One scope, so that quick moves reach the server in their order.
    scope: { id: 'media-order' },
    mutationFn: (order: MediaItem[]) =>
      api('PUT /v1/media/order', { body: { ids: order.map(({ id }) => id) } }),
    onSuccess: (saved) => changeMedia(() => saved),
    onError: () => query.refetch(),
  });

  if (query.isPending) return <Loading />;
  if (!query.data) return <Failure retry={query.refetch}>{t('Failed to load media')}</Failure>;
  // New uploads join at the front, behind the primary photo.
  const media = reorder.isPending ? reorder.variables : primaryFirst(query.data);

  function move(id: number, to: number) {
    if (to < 0 || to >= media.length || media[to]?.id === id) return;
    const order = moved(media, id, to);
    reorder.mutate(order);
    const number = order.findIndex((item) => item.id === id) + 1;
    setAnnouncement(t('Now in place {number} of {total}.', { number, total: order.length }));
  }

  async function remove({ id }: MediaItem) {
    await api('DELETE /v1/media/:id', { params: { id } });
    changeMedia((all) => all.filter((item) => item.id !== id));
  }

  return (
    <Stack gap="4">
      <DropZone />
      <UploadList destination={PROFILE_MEDIA} />
      {reorder.error && <Notice>{messageOf(reorder.error, t('Could not save changes'))}</Notice>}
      {media.length > 0 && (
        <chakra.ul
          aria-label={t('Your photos and videos')}
          display="grid"
          gridTemplateColumns="repeat(auto-fill, minmax(min(8.75rem, 100%), 1fr))"
          gap="3"
        >
          {media.map((item, index) => (
            <MediaTile
              key={item.id}
              item={item}
              index={index}
              count={media.length}
              onMove={move}
              onOpen={() => setOpened(index)}
              onCaption={() => setCaptioned(item)}
              onDelete={() => setDoomed(item)}
            />
          ))}
        </chakra.ul>
      )}
      <chakra.p role="status" srOnly>
        {announcement}
      </chakra.p>
      {opened !== undefined && (
        <Lightbox media={media} start={opened} onClose={() => setOpened(undefined)} />
      )}
      {captioned && <CaptionDialog item={captioned} onClose={() => setCaptioned(undefined)} />}
      {doomed && (
        <ConfirmDialog
          title={t('Delete this media?')}
          confirmLabel={t('Delete')}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Stack>
  );
}
