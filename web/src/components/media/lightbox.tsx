import { chakra, Flex } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/dialog';

interface Props {
  media: MediaItem[];
  start: number;
  onClose: () => void;
}

const frame = {
  maxW: 'calc(100vw - 1.5rem)',
  maxH: 'calc(100dvh - 6rem)',
  mx: 'auto',
  borderRadius: 'md',
};

export function Lightbox({ media, start, onClose }: Props) {
  const [index, setIndex] = useState(start);
  const step = (by: number) => setIndex((index + by + media.length) % media.length);
  const item = media[index];
  if (!item) return null;
  const label = `${item.kind === 'video' ? 'Video' : 'Photo'} ${index + 1} of ${media.length}`;

  return (
    <Modal
      aria-label={label}
      maxW="none"
      maxH="none"
      p="1"
      bg="transparent"
      onClose={onClose}
      onKeyDown={(event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (by && !(event.target instanceof HTMLVideoElement)) step(by);
      }}
    >
      <Flex gap="2" mb="3">
        <Button variant="outline" order={1} ms="auto" onClick={onClose}>
          <X /> Close
        </Button>
        {media.length > 1 && (
          <>
            <Button variant="outline" size="icon" aria-label="Previous" onClick={() => step(-1)}>
              <ChevronLeft />
            </Button>
            <Button variant="outline" size="icon" aria-label="Next" onClick={() => step(1)}>
              <ChevronRight />
            </Button>
          </>
        )}
      </Flex>
      {item.kind === 'video' ? (
        <chakra.video
          key={item.id}
          src={item.url}
          poster={item.thumbnail_url ?? undefined}
          aria-label={label}
          controls
          autoPlay
          playsInline
          css={frame}
        />
      ) : (
        <chakra.img key={item.id} src={item.url} alt={label} css={frame} />
      )}
    </Modal>
  );
}
