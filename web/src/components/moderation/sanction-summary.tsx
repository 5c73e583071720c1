import { chakra, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { t } from '@shared/i18n/translate';
import {
  type Removable,
  REMOVABLE_NAMES,
  RESTORATION_NEWS,
  type SanctionKind,
} from '@shared/moderation';
import type { SanctionView } from '@shared/schemas/moderation-views';
import { MemberText } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { AppealHistory } from './appeal-history';
import { KIND_LABELS } from './labels';

const TONES = { warning: 'neutral', timeout: 'warning', ban: 'danger' } as const;

export function KindBadge({ kind, removed }: { kind: SanctionKind; removed?: Removable | null }) {
  return (
    <Badge tone={TONES[kind]}>
      {removed ? t('Removed: {what}', { what: t(REMOVABLE_NAMES[removed]) }) : t(KIND_LABELS[kind])}
    </Badge>
  );
}

function stateOf({ state, expires_at, lifted_at }: SanctionView): string | null {
  if (lifted_at) return t('Lifted {date}', { date: formatDateTime(lifted_at) });
  if (!expires_at) return null;
  const date = formatDateTime(expires_at);
  return state === 'ended' ? t('Ended {date}', { date }) : t('Ends {date}', { date });
}

/** One sanction with its appeals, as both its subject and staff see it. */
export function SanctionSummary({
  sanction,
  children,
}: {
  sanction: SanctionView;
  children?: ReactNode;
}) {
  const state = stateOf(sanction);
  return (
    <Stack gap="3">
      <Flex align="center" gap="2" wrap="wrap">
        <KindBadge kind={sanction.kind} removed={sanction.removed} />
        {state && <Badge tone={sanction.state === 'lifted' ? 'success' : 'neutral'}>{state}</Badge>}
        <chakra.span fontSize="xs" color="fg.muted">
          {t('Issued {date}', { date: formatDateTime(sanction.created_at) })}
        </chakra.span>
      </Flex>
      <MemberText>{sanction.reason}</MemberText>
      <AppealHistory appeals={sanction.appeals} />
      {sanction.restoration && (
        <chakra.p fontSize="sm" fontWeight="semibold">
          {t(RESTORATION_NEWS[sanction.restoration])}
        </chakra.p>
      )}
      {children}
    </Stack>
  );
}
