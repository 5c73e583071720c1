import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import type { MediaItem } from '@shared/schemas/profile-views';

interface Props extends HTMLChakraProps<'img'> {
  item: MediaItem;
  alt: string;
  thumbnail?: boolean;
}

/** Fills its positioned parent with a photo over its blur placeholder, or with a video's still. */
export function MediaImage({ item, thumbnail = false, ...image }: Props) {
  const source = thumbnail || item.kind === 'video' ? item.thumbnail_url : item.url;
  const fill = {
    position: 'absolute',
    inset: 0,
    width: 'full',
    height: 'full',
    objectFit: 'cover',
  };
  return (
    <>
      {source ? (
        <chakra.img
          src={source}
          draggable={false}
          css={fill}
          backgroundSize="cover"
          backgroundPosition="center"
          style={{ backgroundImage: item.placeholder ? `url(${item.placeholder})` : undefined }}
          {...image}
        />
      ) : (
        // The fragment makes Safari draw a first frame.
        <chakra.video
          src={`${item.url}#t=0.001`}
          preload="metadata"
          muted
          playsInline
          aria-hidden
          tabIndex={-1}
          css={fill}
        />
      )}
      {item.kind === 'video' && (
        <chakra.span
          position="absolute"
          inset="0"
          m="auto"
          display="grid"
          placeItems="center"
          boxSize="14"
          borderRadius="full"
          bg="#140e0bb8"
          color="#fff"
        >
          <Play fill="currentColor" />
        </chakra.span>
      )}
    </>
  );
}
