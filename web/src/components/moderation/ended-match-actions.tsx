import { useQuery } from '@tanstack/react-query';
import { Ban, Flag } from 'lucide-react';
import { useState } from 'react';
import type { EndedMatch } from '@shared/api/account';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { api } from '@/lib/api';
import { apiQuery, refetch } from '@/lib/queries';
import { ReportDialog } from './report-dialog';

export const endedMatchesQuery = { ...apiQuery('GET /v1/matches/ended'), staleTime: 0 };

/** The same however the match ended. A report gets the end of the chat as evidence. */
export function EndedMatchActions({ match: { user_id } }: { match: EndedMatch }) {
  const [open, setOpen] = useState<'report' | 'block'>();
  const close = () => setOpen(undefined);
  const blocks = useQuery({ ...apiQuery('GET /v1/blocks'), staleTime: 0 }).data;
  const isBlocked = blocks?.some(({ id }) => id === user_id);

  async function block() {
    await api('POST /v1/blocks/:id', { params: { id: user_id } });
    await refetch('GET /v1/blocks');
  }

  return (
    <>
      <Button variant="outline" onClick={() => setOpen('report')}>
        <Flag /> {t('verb|Report')}
      </Button>
      <Button variant="outline" disabled={isBlocked} onClick={() => setOpen('block')}>
        <Ban /> {isBlocked ? t('Blocked') : t('Block')}
      </Button>
      {open === 'report' && <ReportDialog target={{ userId: user_id }} onClose={close} />}
      {open === 'block' && (
        <ConfirmDialog
          title={t('Block this person?')}
          confirmLabel={t('Block')}
          onConfirm={block}
          onClose={close}
        >
          {t(
            'You will be hidden from each other everywhere. They will not be told, and you can still report them.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
