import { Flex } from '@chakra-ui/react';
import { Ban, Flag, HeartOff } from 'lucide-react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import type { MediaItem } from '@shared/schemas/profile-views';
import { ReportDialog } from '@/components/moderation/report-dialog';
import { Button } from '@/components/ui/button';
import { nameOf } from '@/lib/format';
import { refetch } from '@/lib/queries';
import { BlockDialog, UnmatchDialog } from './block-and-unmatch-dialogs';

interface Props {
  person: { id: number; display_name: string | null };
  isMatch?: boolean;
  /** What can be reported by itself. */
  media?: MediaItem[];
  /** The message that a report would be about. */
  messageId?: number;
  onReported?: () => void;
  /** After a block or an unmatch. */
  onDone?: () => void;
}

const quiet = { variant: 'ghost', size: 'sm', color: 'fg.muted' } as const;

/** What a member can do about someone, wherever they meet them. */
export function SafetyActions({ person, isMatch, media, messageId, onReported, onDone }: Props) {
  const [open, setOpen] = useState<'report' | 'block' | 'unmatch'>();
  const Confirmation = open === 'block' ? BlockDialog : UnmatchDialog;

  function finish() {
    void refetch('GET /v1/profiles/public/:id', 'GET /v1/messages/:matchId/meta');
    onDone?.();
  }

  return (
    <Flex wrap="wrap" gap="1" mx="-3">
      <Button {...quiet} onClick={() => setOpen('report')}>
        <Flag /> {t('verb|Report')}
      </Button>
      <Button {...quiet} onClick={() => setOpen('block')}>
        <Ban /> {t('Block')}
      </Button>
      {isMatch && (
        <Button {...quiet} onClick={() => setOpen('unmatch')}>
          <HeartOff /> {t('Unmatch')}
        </Button>
      )}
      {open === 'report' && (
        <ReportDialog
          target={{ userId: person.id, name: nameOf(person), media, messageId }}
          onClose={(result) => {
            setOpen(undefined);
            if (result === 'blocked') finish();
            if (result === 'reported') onReported?.();
          }}
        />
      )}
      {open && open !== 'report' && (
        <Confirmation person={person} onDone={finish} onClose={() => setOpen(undefined)} />
      )}
    </Flex>
  );
}
