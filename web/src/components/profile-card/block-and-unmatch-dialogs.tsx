import { Box } from '@chakra-ui/react';
import { useState } from 'react';
import { CLOSING_LINES, type ClosingLineId } from '@shared/closing-lines';
import { msg, t, term } from '@shared/i18n/translate';
import { keysOf } from '@shared/records';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Name } from '@/components/ui/member-text';
import { api } from '@/lib/api';
import { rich } from '@/lib/rich';

const STILL_REPORTABLE = msg('You can still report them for 30 days.');

interface Props {
  person: { id: number; display_name: string | null };
  onDone: () => void;
  onClose: () => void;
}

export function BlockDialog({ person, onDone, onClose }: Props) {
  return (
    <ConfirmDialog
      title={rich('Block {name}?', { name: <Name of={person} /> })}
      confirmLabel={t('Block')}
      onConfirm={() => api('POST /v1/blocks/:id', { params: { id: person.id } }).then(onDone)}
      onClose={onClose}
    >
      {t(
        'You will be hidden from each other everywhere, and any match between you will end. They will not be told.',
      )}{' '}
      {t(STILL_REPORTABLE)}
    </ConfirmDialog>
  );
}

export function UnmatchDialog({ person, onDone, onClose }: Props) {
  const [line, setLine] = useState<ClosingLineId>();
  const request = { params: { id: person.id }, body: { closing_line: line } };
  return (
    <ConfirmDialog
      title={rich('Unmatch {name}?', { name: <Name of={person} /> })}
      confirmLabel={line ? t('Send and unmatch') : t('Unmatch')}
      isUnsaved={line !== undefined}
      onConfirm={() => api('POST /v1/matches/:id/unmatch', request).then(onDone)}
      onClose={onClose}
    >
      {t('The chat will close for both of you, and you will not be shown to each other again.')}{' '}
      {t(STILL_REPORTABLE)}
      <Box mt="4" color="fg" css={{ '& label': { width: 'full', py: '2', borderRadius: 'md' } }}>
        <ChipGroup label={t('Send a goodbye message?')}>
          {[undefined, ...keysOf(CLOSING_LINES)].map((id) => (
            <Chip
              key={id ?? ''}
              type="radio"
              name="closing-line"
              checked={line === id}
              onChange={() => setLine(id)}
            >
              {id ? term(CLOSING_LINES[id]) : t('No, say nothing')}
            </Chip>
          ))}
        </ChipGroup>
      </Box>
    </ConfirmDialog>
  );
}
