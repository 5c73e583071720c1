import { chakra, Stack, type SystemStyleObject } from '@chakra-ui/react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Banner } from '@/components/ui/banner';

interface Props {
  item: MediaItem;
  label: string;
  frame: SystemStyleObject;
}

/** A browser that lacks a video's codec either fails, or plays its sound over no picture. */
export function VideoPlayer({ item, label, frame }: Props) {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) {
    return (
      <Stack m="auto" minH={0} align="center" gap="3">
        {item.thumbnail_url && (
          <chakra.img src={item.thumbnail_url} alt={label} css={frame} minH={0} />
        )}
        <Banner tone="warning">
          {item.hevc
            ? t('This browser cannot play this video’s format. Safari can, and so can most phones.')
            : t(
                'This video could not be played here. Check your connection, or try another browser.',
              )}
        </Banner>
      </Stack>
    );
  }
  return (
    <chakra.video
      src={item.url}
      poster={item.thumbnail_url ?? undefined}
      aria-label={label}
      controls
      autoPlay
      playsInline
      css={frame}
      onError={() => setFailed(true)}
      onLoadedData={(event) => setFailed(event.currentTarget.videoWidth === 0)}
    />
  );
}
