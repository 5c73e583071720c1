import { chakra, Flex, Grid, Stack } from '@chakra-ui/react';
import { type ReactNode, useId, useRef } from 'react';
import type { ReviewItem } from '@shared/api/review';
import { Button } from '@/components/ui/button';
import { Badge } from '@/components/ui/surfaces';
import type { Outcome } from '../bulk/sanction-all';
import { useSelection } from '../bulk/use-selection';
import { useOpenCase } from '../cases/use-open-case';
import { useKeys } from '../use-keys';
import { useNow } from '../use-now';
import { NewcomerTile } from './newcomer-tile';
import { ReviewBar } from './review-bar';
import { useGridKeys } from './use-grid-keys';

interface GroupProps {
  title: string;
  note: string;
  action: ReactNode;
  children: ReactNode[];
}

function Group({ title, note, action, children }: GroupProps) {
  const titleId = useId();
  if (children.length === 0) return null;
  return (
    <Stack as="section" aria-labelledby={titleId} gap="3">
      <Flex wrap="wrap" align="center" columnGap="3" rowGap="1">
        <chakra.h2 id={titleId} textStyle="section">
          {title}
        </chakra.h2>
        <Badge tone="count" me={{ base: 'auto', lg: '0' }}>
          {children.length}
        </Badge>
        <chakra.p
          flex={{ base: '0 0 100%', lg: '1' }}
          order={{ base: 1, lg: 0 }}
          fontSize="sm"
          color="fg.muted"
        >
          {note}
        </chakra.p>
        {action}
      </Flex>
      <Grid as="ul" gap="3" templateColumns="repeat(auto-fill, minmax(10.25rem, 1fr))">
        {children}
      </Grid>
    </Stack>
  );
}

const isFlagged = ({ open_flags }: ReviewItem) => open_flags > 0;

/** As the grid shows them. */
export const flaggedFirst = (items: ReviewItem[]) =>
  items.toSorted((a, b) => Number(isFlagged(b)) - Number(isFlagged(a)));

// By what the tile shows, so that a member with a newer photo is no longer selected after a reload.
const keyOf = ({ seen, open_flags }: ReviewItem) => `${seen} ${open_flags}`;

interface Props {
  items: ReviewItem[];
  onDone: (outcome: Outcome) => Promise<unknown>;
}

export function ReviewGrid({ items, onDone }: Props) {
  const now = useNow();
  const grid = useRef<HTMLDivElement>(null);
  const { open } = useOpenCase();
  const selection = useSelection(items.map(keyOf));
  const flagged = items.filter(isFlagged);
  const ordinary = items.filter((item) => !isFlagged(item));
  // Whoever had a photo first is never kept waiting, and so is not among these.
  const stopped = flagged.filter(({ waiting }) => waiting);
  const selectOnly = (some: ReviewItem[]) => () => selection.set(some.map(keyOf));
  useGridKeys(grid, (id) => open({ case: id }));
  useKeys(grid, { a: selectOnly(ordinary) });

  const tile = (item: ReviewItem) => (
    <NewcomerTile
      key={item.user_id}
      item={item}
      now={now}
      isSelected={selection.has(keyOf(item))}
      onToggle={(range) => selection.toggle(keyOf(item), range)}
      onOpen={() => open({ case: item.user_id })}
    />
  );
  const selecting = (some: ReviewItem[], label: string) =>
    some.length > 0 && (
      <Button variant="outline" size="sm" onClick={selectOnly(some)}>
        {label}
      </Button>
    );

  return (
    <>
      <Stack ref={grid} gap="7">
        <Group
          title="Flagged"
          note="Open one by its name. Its case can cover all the linked accounts."
          action={selecting(stopped, 'Select those waiting')}
        >
          {flagged.map(tile)}
        </Group>
        <Group
          title="Ordinary"
          note="Look for nudity, children, and pictures of nobody."
          action={selecting(ordinary, 'Select all ordinary')}
        >
          {ordinary.map(tile)}
        </Group>
      </Stack>
      <ReviewBar
        selected={items.filter((item) => selection.has(keyOf(item)))}
        onDeselect={selectOnly([])}
        onDone={(outcome) => {
          selection.set([]);
          return onDone(outcome);
        }}
      />
    </>
  );
}
