import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { Check, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReviewItem } from '@shared/api/review';
import { Banner } from '@/components/ui/banner';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import type { Outcome, Subject } from '../bulk/sanction-all';
import { SanctionManyDialog } from '../bulk/sanction-many-dialog';
import { KeyHints } from '../ui/key-hints';
import { plural } from '../ui/plural';
import { useKeys } from '../use-keys';
import { useStaffAction } from '../use-staff-action';
import { markFine, subjectOf } from './mark-fine';

interface Props {
  selected: ReviewItem[];
  onDeselect: () => void;
  onDone: (outcome: Outcome) => Promise<unknown>;
}

/** What can be done with the selected members. */
export function ReviewBar({ selected, onDeselect, onDone }: Props) {
  const bar = useRef<HTMLDivElement>(null);
  const [isConfirming, setConfirming] = useState(false);
  const [accused, setAccused] = useState<Subject[]>();
  const clear = useStaffAction(() => markFine(selected), onDone);
  const flagged = selected.filter(({ open_flags }) => open_flags > 0).length;
  const canAct = selected.length > 0 && !clear.isPending;
  // One slip of the finger must not let in a wave that was selected for a ban.
  const pass = () => (flagged > 0 ? setConfirming(true) : clear.mutate());
  const sanction = () => setAccused(selected.map(subjectOf));
  useKeys(bar, canAct ? { f: pass, s: sanction, escape: onDeselect } : {});

  return (
    <BottomBar
      ref={bar}
      role="region"
      aria-label="Selection"
      mb="2"
      px={{ base: '2', md: '4' }}
      py="2"
      bottom="calc(var(--tab-bar) + 8px)"
      borderWidth="1px"
      borderRadius="lg"
      boxShadow="raised"
    >
      <Stack gap="2">
        {clear.error && <Banner>{clear.error.message}</Banner>}
        <Flex align="center" gap={{ base: '1', md: '3' }} wrap="wrap">
          <Flex align="center" me="auto">
            <chakra.p role="status" ps="1" fontSize="sm" fontWeight="semibold">
              {selected.length} selected
            </chakra.p>
            {canAct && (
              <Button
                variant="ghost"
                size="sm"
                px="2"
                aria-label="Deselect all"
                onClick={onDeselect}
              >
                <X />
              </Button>
            )}
          </Flex>
          <Box hideBelow="lg" me="auto">
            <KeyHints
              keys={{
                A: 'select ordinary',
                '← →': 'move',
                Space: 'select',
                O: 'open',
                F: 'fine',
                S: 'sanction',
              }}
            />
          </Box>
          <Button variant="danger" size="sm" disabled={!canAct} onClick={sanction}>
            Sanction…
          </Button>
          <Button size="sm" disabled={!canAct} onClick={pass}>
            <Check /> {clear.isPending ? 'Working…' : 'Looks fine'}
          </Button>
        </Flex>
      </Stack>
      {isConfirming && (
        <ConfirmDialog
          title={`Mark ${plural(selected.length, 'account')} as fine?`}
          confirmLabel="Mark as fine"
          cancelLabel="Cancel"
          onConfirm={() => clear.mutate()}
          onClose={() => setConfirming(false)}
        >
          {flagged} of them {flagged === 1 ? 'has' : 'have'} open flags. Those who wait are let in,
          and flags about their photos or copied words are dismissed. Any other flag stays in Cases.
        </ConfirmDialog>
      )}
      {accused && (
        <SanctionManyDialog
          subjects={accused}
          onDone={(outcome) => void onDone(outcome)}
          onClose={() => setAccused(undefined)}
        />
      )}
    </BottomBar>
  );
}
