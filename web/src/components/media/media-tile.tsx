import { Box, chakra, Flex } from '@chakra-ui/react';
import { ArrowLeft, ArrowRight, Pencil, Star, Trash2 } from 'lucide-react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Button } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { MediaImage } from './media-image';

const DRAG_TYPE = 'application/x-earnest-media';

interface Props {
  item: MediaItem;
  index: number;
  count: number;
  onMove: (id: number, to: number) => void;
  onOpen: () => void;
  onCaption: () => void;
  onDelete: () => void;
}

export function MediaTile({ item, index, count, onMove, onOpen, onCaption, onDelete }: Props) {
  const name = `${item.kind === 'video' ? 'video' : 'photo'} ${index + 1}`;
  // Not `disabled`, which would drop the focus of someone who has just moved an item to the end.
  const moveButton = (label: string, to: number) => ({
    variant: 'ghost' as const,
    size: 'icon' as const,
    'aria-label': label,
    'aria-disabled': to < 0 || to >= count || to === index,
    title: label,
    onClick: () => onMove(item.id, to),
  });

  return (
    <chakra.li
      position="relative"
      overflow="hidden"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="md"
      draggable
      onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, String(item.id))}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAG_TYPE) && event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        onMove(Number(event.dataTransfer.getData(DRAG_TYPE)), index);
      }}
    >
      <chakra.button
        type="button"
        aria-label={`Open ${name}`}
        display="block"
        position="relative"
        width="full"
        aspectRatio="4 / 5"
        bg="bg.subtle"
        cursor="zoom-in"
        _focusVisible={{ outlineOffset: '-3px', '& > *': { opacity: 0.7 } }}
        onClick={onOpen}
      >
        <MediaImage item={item} thumbnail alt="" />
      </chakra.button>
      {item.primary && (
        <Badge position="absolute" top="2" left="2" bg="bg.panel">
          Primary
        </Badge>
      )}
      <Box position="absolute" top="1.5" right="1.5">
        <Button
          variant="outline"
          size="icon"
          borderColor="transparent"
          aria-label={`Delete ${name}`}
          onClick={onDelete}
        >
          <Trash2 />
        </Button>
      </Box>
      {item.hevc && (
        <chakra.p p="2" fontSize="xs" bg="warning.soft">
          Some people will see only a still: this video is in HEVC. Add it again from the phone that
          filmed it, or export it as H.264.
        </chakra.p>
      )}
      <Button
        variant="ghost"
        size="sm"
        width="full"
        justifyContent="flex-start"
        borderRadius="0"
        borderBottomColor="border"
        fontWeight="medium"
        color={item.caption ? 'fg' : 'fg.muted'}
        _focusVisible={{ outlineOffset: '-3px' }}
        onClick={onCaption}
      >
        <Pencil />
        <chakra.span truncate>
          {item.caption ? <Inline>{item.caption}</Inline> : 'Add a caption'}
        </chakra.span>
        <chakra.span srOnly>
          {item.caption ? `, the caption of ${name}` : ` to ${name}`}
        </chakra.span>
      </Button>
      <Flex wrap="wrap" justify="space-between" p="0.5">
        <Button {...moveButton(`Move ${name} earlier`, index - 1)}>
          <ArrowLeft />
        </Button>
        {item.kind === 'image' && (
          <Button
            {...moveButton(`Make ${name} primary`, 0)}
            color="accent"
            _disabled={{ opacity: 1 }}
          >
            <Star fill={item.primary ? 'currentColor' : 'none'} />
          </Button>
        )}
        <Button {...moveButton(`Move ${name} later`, index + 1)}>
          <ArrowRight />
        </Button>
      </Flex>
    </chakra.li>
  );
}
