import { chakra, Flex } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/dialog';
import { MemberText } from '@/components/ui/member-text';
import { VideoPlayer } from './video-player';

interface Props {
  media: (MediaItem | { id: number; kind: 'image'; url: string; caption: null })[];
  start: number;
  onClose: () => void;
}

const frame = {
  maxW: 'full',
  maxH: 'calc(100dvh - 5rem)',
  minH: 0,
  objectFit: 'contain',
  m: 'auto',
  borderRadius: 'md',
};

export function Lightbox({ media, start, onClose }: Props) {
  const [index, setIndex] = useState(start);
  const step = (by: number) => setIndex((index + by + media.length) % media.length);
  const item = media[index];
  if (!item) return null;
  const label = `${item.kind === 'video' ? 'Video' : 'Photo'} ${index + 1} of ${media.length}`;

  return (
    // It fills the screen, so that the buttons stay put while pictures of other shapes go by.
    <Modal
      aria-label={label}
      display="flex"
      flexDirection="column"
      width="full"
      height="100dvh"
      maxW="none"
      maxH="none"
      p="3"
      bg="#140e0b"
      onClose={onClose}
      onKeyDown={(event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (by && !(event.target instanceof HTMLVideoElement)) step(by);
      }}
    >
      {/* A click between the buttons is a click outside. */}
      <Flex
        align="center"
        gap="2"
        mb="3"
        pointerEvents="none"
        css={{ '& button': { pointerEvents: 'auto' } }}
      >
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
            <chakra.span role="status" ms="2" fontSize="sm" color="#fff">
              {index + 1} of {media.length}
            </chakra.span>
          </>
        )}
      </Flex>
      {item.kind === 'video' ? (
        <VideoPlayer key={item.id} item={item} label={label} frame={frame} />
      ) : (
        <chakra.img key={item.id} src={item.url} alt={label} css={frame} />
      )}
      {item.caption && (
        <MemberText pt="2" textAlign="center" color="#fff">
          {item.caption}
        </MemberText>
      )}
    </Modal>
  );
}
