import { Box, chakra, Flex } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, ImageOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Lightbox } from '@/components/media/lightbox';
import { MediaImage } from '@/components/media/media-image';

interface Props {
  media: MediaItem[];
  index: number;
  onIndex: (index: number) => void;
  /** Laid over the foot of the picture. */
  children: ReactNode;
}

const StepButton = chakra('button', {
  base: {
    position: 'absolute',
    top: 'calc(50% - 1.375rem)',
    display: 'grid',
    placeItems: 'center',
    boxSize: '11',
    borderRadius: 'full',
    bg: '#140e0b73',
    color: '#fff',
    cursor: 'pointer',
    _hover: { bg: '#140e0bb8' },
  },
});

export function CardMedia({ media, index, onIndex, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const item = media[index];
  const step = (by: number) => onIndex((index + by + media.length) % media.length);

  return (
    <>
      <Box
        data-swipe
        position="relative"
        width="full"
        aspectRatio="4 / 5"
        maxH={{ base: 'max(20rem, 100dvh - 17rem)', md: 'max(24rem, 100dvh - 17rem)' }}
        overflow="hidden"
        borderRadius="lg"
        bg="bg.subtle"
        touchAction="pan-y pinch-zoom"
        userSelect="none"
      >
        {item ? (
          <chakra.button
            type="button"
            position="absolute"
            inset="0"
            width="full"
            cursor="zoom-in"
            _focusVisible={{
              '& > *': {
                outline: '3px solid {colors.accent}',
                outlineOffset: '-3px',
                borderRadius: 'lg',
              },
            }}
            aria-label={`Open ${item.kind === 'video' ? 'video' : 'photo'} ${index + 1} of ${media.length}`}
            onClick={() => setOpen(true)}
          >
            <MediaImage key={item.id} item={item} alt="" fetchPriority="high" />
          </chakra.button>
        ) : (
          <Flex h="full" align="center" justify="center" gap="2" color="fg.muted">
            <ImageOff /> No photos yet
          </Flex>
        )}
        {media.length > 1 && (
          <>
            <Flex position="absolute" top="3" insetX="4" gap="1" pointerEvents="none">
              {media.map(({ id }, place) => (
                <Box
                  key={id}
                  flex="1"
                  h="1"
                  borderRadius="full"
                  bg={place === index ? '#fff' : '#ffffff66'}
                  boxShadow="0 0 2px #0006"
                />
              ))}
            </Flex>
            <StepButton type="button" left="2" aria-label="Previous photo" onClick={() => step(-1)}>
              <ChevronLeft />
            </StepButton>
            <StepButton type="button" right="2" aria-label="Next photo" onClick={() => step(1)}>
              <ChevronRight />
            </StepButton>
          </>
        )}
        <Box
          position="absolute"
          insetX="0"
          bottom="0"
          p="5"
          pt="16"
          color="#fff"
          backgroundImage="linear-gradient(transparent, #140e0bd9)"
          pointerEvents="none"
        >
          {children}
        </Box>
      </Box>
      {isOpen && <Lightbox media={media} start={index} onClose={() => setOpen(false)} />}
    </>
  );
}
