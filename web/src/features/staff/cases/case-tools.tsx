import { Flex, Stack } from '@chakra-ui/react';
import { ArrowUpRight, EyeOff, Scale } from 'lucide-react';
import { useState } from 'react';
import { HOLD_HOURS } from '@shared/moderation';
import { hasRank } from '@shared/roles';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { useMe } from '@/lib/session/session';
import type { CaseDetail } from '@/lib/wire';
import { useStaffAction } from '../use-staff-action';
import { AskForWords } from './ask-for-words';

interface Props {
  detail: CaseDetail;
  canEscalate: boolean;
  onChange: (change: Partial<CaseDetail>) => void;
}

/** What can be done about a case short of deciding it. */
export function CaseTools({
  detail: { user_id, member, legal_hold },
  canEscalate,
  onChange,
}: Props) {
  const params = { id: user_id };
  const isAdmin = hasRank(useMe().role, 'admin');
  const [isEscalating, setEscalating] = useState(false);
  const hold = useStaffAction(
    () =>
      api(
        member?.held_until ? 'DELETE /v1/admin/users/:id/hold' : 'POST /v1/admin/users/:id/hold',
        { params },
      ),
    ({ held_until }) => onChange({ member: member && { ...member, held_until } }),
  );
  const keep = useStaffAction(
    () => api('PUT /v1/admin/cases/:id/legal-hold', { params, body: { held: !legal_hold } }),
    onChange,
  );
  const error = hold.error ?? keep.error;
  const tool = { variant: 'outline', size: 'sm' } as const;

  return (
    <Stack gap="2">
      {member?.held_until && (
        <Notice tone="warning" fontSize="sm">
          Out of feeds until the case is decided, or {formatDateTime(member.held_until)}. They have
          been told.
        </Notice>
      )}
      {legal_hold && (
        <Notice tone="accent" fontSize="sm">
          Under a legal hold: no evidence about this member is purged.
        </Notice>
      )}
      <Flex wrap="wrap" gap="2">
        {member && (
          <Button
            {...tool}
            title={`For up to ${HOLD_HOURS} hours. The member is told.`}
            disabled={hold.isPending}
            onClick={() => hold.mutate()}
          >
            <EyeOff /> {member.held_until ? 'End the hold' : 'Hold out of feeds'}
          </Button>
        )}
        {canEscalate && !isAdmin && (
          <Button {...tool} onClick={() => setEscalating(true)}>
            <ArrowUpRight /> Pass to an admin
          </Button>
        )}
        {isAdmin && (
          <Button {...tool} disabled={keep.isPending} onClick={() => keep.mutate()}>
            <Scale /> {legal_hold ? 'End the legal hold' : 'Set a legal hold'}
          </Button>
        )}
      </Flex>
      {error && <Notice>{error.message}</Notice>}
      {isEscalating && (
        <AskForWords
          title="Pass this case to an admin?"
          label="Note for the admin"
          confirmLabel="Pass it up"
          onConfirm={async (text) =>
            onChange({
              notes: await api('POST /v1/admin/cases/:id/escalate', { params, body: { text } }),
            })
          }
          onClose={() => setEscalating(false)}
        >
          The admins are mailed, and only they can then decide it.
        </AskForWords>
      )}
    </Stack>
  );
}
