import { Flex } from '@chakra-ui/react';
import { Ban, Flag, HeartOff } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { ReportDialog } from '@/components/moderation/report-dialog';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Name } from '@/components/ui/member-text';
import { api } from '@/lib/api';
import { nameOf } from '@/lib/format';
import { refetch } from '@/lib/queries';

const PARTINGS = {
  block: {
    verb: 'Block',
    call: 'POST /v1/blocks/:id',
    effect: 'You disappear for each other everywhere, and any match ends. They are not told.',
  },
  unmatch: {
    verb: 'Unmatch',
    call: 'POST /v1/matches/:id/unmatch',
    effect: 'The chat closes for both of you, and you will not be shown to each other again.',
  },
} as const;

interface Props {
  person: { id: number; display_name: string | null };
  isMatch?: boolean;
  /** What can be reported by itself. */
  media?: MediaItem[];
  onReported?: () => void;
  /** After a block or an unmatch. */
  onParted?: () => void;
}

const quiet = { variant: 'ghost', size: 'sm', color: 'fg.muted' } as const;

/** What a member can do about someone, wherever they meet them. */
export function SafetyActions({ person, isMatch, media, onReported, onParted }: Props) {
  const [open, setOpen] = useState<'report' | keyof typeof PARTINGS>();
  const parting = open && open !== 'report' && PARTINGS[open];

  async function part(call: (typeof PARTINGS)[keyof typeof PARTINGS]['call']) {
    await api(call, { params: { id: person.id } });
    void refetch('GET /v1/profiles/public/:id', 'GET /v1/messages/:matchId/meta');
    onParted?.();
  }

  return (
    <Flex wrap="wrap" gap="1" mx="-3">
      <Button {...quiet} onClick={() => setOpen('report')}>
        <Flag /> Report
      </Button>
      <Button {...quiet} onClick={() => setOpen('block')}>
        <Ban /> Block
      </Button>
      {isMatch && (
        <Button {...quiet} onClick={() => setOpen('unmatch')}>
          <HeartOff /> Unmatch
        </Button>
      )}
      {open === 'report' && (
        <ReportDialog
          target={{ userId: person.id, name: nameOf(person), media }}
          onClose={({ reported }) => {
            setOpen(undefined);
            if (reported) onReported?.();
          }}
        />
      )}
      {parting && (
        <ConfirmDialog
          title={
            <>
              {parting.verb} <Name of={person} />?
            </>
          }
          confirmLabel={parting.verb}
          onConfirm={() => part(parting.call)}
          onClose={() => setOpen(undefined)}
        >
          {parting.effect} You can still report them for 30 days.
        </ConfirmDialog>
      )}
    </Flex>
  );
}
