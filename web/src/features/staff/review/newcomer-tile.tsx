import { Box, chakra, Flex, Grid, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import type { ReviewItem } from '@shared/api/review';
import { Lightbox } from '@/components/media/lightbox';
import { MediaImage } from '@/components/media/media-image';
import { Inline, MemberText, NameAndAge } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatSpan, nameOf } from '@/lib/format';
import { SelectBox } from '../bulk/select-box';
import { Hints } from '../ui/hints';
import { plural } from '../ui/plural';
import { Aside, Placeholder } from '../ui/section';
import { SIGNAL_LABELS } from '../ui/signal-labels';
import { StandingBadge } from '../ui/standing-badge';

const Tile = chakra('li', {
  base: {
    position: 'relative',
    minW: 0,
    overflow: 'hidden',
    bg: 'bg.panel',
    borderWidth: '1px',
    borderRadius: 'md',
    '&:has(:checked)': {
      borderColor: 'accent',
      boxShadow: '0 0 0 2px {colors.accent}',
    },
    '&:has(input:focus-visible)': { outline: '3px solid {colors.fg}', outlineOffset: '3px' },
  },
});

/** All that is new, and uncropped, since the moderator vouches for each photo. */
function NewMedia({ item }: { item: ReviewItem }) {
  const [enlarged, setEnlarged] = useState<number>();
  const fresh = item.media.filter(({ is_new }) => is_new);
  const shown = fresh.length > 0 ? fresh : item.media;
  if (shown.length === 0)
    return (
      <Placeholder m="2" py="14">
        No photo
      </Placeholder>
    );
  return (
    <Grid gap="2px" templateColumns="repeat(3, 1fr)">
      {shown.map((media, index) => (
        <chakra.button
          key={media.id}
          type="button"
          aria-label={`Enlarge ${media.kind === 'video' ? 'video' : 'photo'} ${index + 1} of ${nameOf(item)}`}
          // The enlarged view steps through the others.
          tabIndex={index === 0 ? 0 : -1}
          position="relative"
          gridColumn={index === 0 ? '1 / -1' : undefined}
          aspectRatio="1"
          bg="bg.subtle"
          cursor="zoom-in"
          _focusVisible={{ outlineOffset: '-2px' }}
          onClick={() => setEnlarged(index)}
        >
          <MediaImage item={media} alt="" sizes="190px" loading="lazy" objectFit="contain" />
        </chakra.button>
      ))}
      {enlarged !== undefined && (
        <Lightbox media={shown} start={enlarged} onClose={() => setEnlarged(undefined)} />
      )}
    </Grid>
  );
}

interface Props {
  item: ReviewItem;
  now: number;
  isSelected: boolean;
  onToggle: (range: boolean) => void;
  onOpen: () => void;
}

export function NewcomerTile({ item, now, isSelected, onToggle, onOpen }: Props) {
  const { user_id, town, bio, joined_at, is_new, signals, open_flags, waiting, hints } = item;
  const otherFlags = open_flags - signals.length;
  return (
    <Tile data-member={user_id}>
      <SelectBox
        label={`Select ${nameOf(item)}`}
        checked={isSelected}
        position="absolute"
        top="0"
        left="0"
        zIndex="1"
        bg="bg.panel"
        borderBottomRightRadius="md"
        onToggle={onToggle}
      />
      <NewMedia item={item} />
      <Stack gap="1.5" p="2.5">
        <chakra.button
          type="button"
          title="Open their case"
          textAlign="start"
          borderRadius="sm"
          cursor="pointer"
          _hover={{ '& > :first-of-type': { textDecoration: 'underline' } }}
          onClick={onOpen}
        >
          <Box as="span" display="block" fontWeight="semibold" truncate>
            <NameAndAge of={item} />
          </Box>
          <Aside as="span" display="block" overflowWrap="anywhere">
            {town && (
              <>
                <Inline>{town}</Inline> ·{' '}
              </>
            )}
            joined {formatSpan(now - Date.parse(joined_at))} ago
          </Aside>
        </chakra.button>
        <Flex wrap="wrap" gap="1.5" _empty={{ display: 'none' }}>
          {waiting && <StandingBadge standing="review" />}
          {signals.map((signal) => (
            <Badge key={signal} tone="danger">
              {SIGNAL_LABELS[signal]}
            </Badge>
          ))}
          {otherFlags > 0 && (
            <Badge tone="danger">
              {plural(otherFlags, signals.length > 0 ? 'more flag' : 'open flag')}
            </Badge>
          )}
          {!is_new && item.media.some((media) => media.is_new) && <Badge>New photo</Badge>}
        </Flex>
        {bio && (
          <MemberText fontSize="xs" lineClamp={3} title={bio}>
            {bio}
          </MemberText>
        )}
        <Hints hints={hints} />
      </Stack>
    </Tile>
  );
}
