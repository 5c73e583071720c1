import { Box } from '@chakra-ui/react';
import { useState } from 'react';
import { CLOSING_LINES, type ClosingLineId } from '@shared/closing-lines';
import { keysOf } from '@shared/records';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Name } from '@/components/ui/member-text';
import { api } from '@/lib/api';

const STILL_REPORTABLE = 'You can still report them for 30 days.';

interface Props {
  person: { id: number; display_name: string | null };
  onParted: () => void;
  onClose: () => void;
}

export function BlockDialog({ person, onParted, onClose }: Props) {
  return (
    <ConfirmDialog
      title={
        <>
          Block <Name of={person} />?
        </>
      }
      confirmLabel="Block"
      onConfirm={() => api('POST /v1/blocks/:id', { params: { id: person.id } }).then(onParted)}
      onClose={onClose}
    >
      You disappear for each other everywhere, and any match ends. They are not told.{' '}
      {STILL_REPORTABLE}
    </ConfirmDialog>
  );
}

export function UnmatchDialog({ person, onParted, onClose }: Props) {
  const [line, setLine] = useState<ClosingLineId>();
  const request = { params: { id: person.id }, body: { closing_line: line } };
  return (
    <ConfirmDialog
      title={
        <>
          Unmatch <Name of={person} />?
        </>
      }
      confirmLabel={line ? 'Send and unmatch' : 'Unmatch'}
      onConfirm={() => api('POST /v1/matches/:id/unmatch', request).then(onParted)}
      onClose={onClose}
    >
      The chat closes for both of you, and you will not be shown to each other again.{' '}
      {STILL_REPORTABLE}
      <Box mt="4" color="fg" css={{ '& label': { width: 'full', py: '2', borderRadius: 'md' } }}>
        <ChipGroup label="Leave a closing line?">
          {[undefined, ...keysOf(CLOSING_LINES)].map((id) => (
            <Chip
              key={id ?? ''}
              type="radio"
              name="closing-line"
              checked={line === id}
              onChange={() => setLine(id)}
            >
              {id ? CLOSING_LINES[id] : 'No, say nothing'}
            </Chip>
          ))}
        </ChipGroup>
      </Box>
    </ConfirmDialog>
  );
}
