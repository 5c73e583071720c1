import { chakra, Flex, Stack } from '@chakra-ui/react';
import { msg, t } from '@shared/i18n/translate';
import type { AppealView } from '@shared/schemas/moderation-views';
import { MemberText } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { Quote } from './quote';

export const APPEAL_SUBMITTED = msg('Appeal submitted. We’ll review it as soon as possible.');

const STATUSES = {
  open: { tone: 'warning', label: msg('Appeal under review') },
  accepted: { tone: 'success', label: msg('Appeal accepted') },
  denied: { tone: 'danger', label: msg('Appeal denied') },
  replaced: { tone: 'neutral', label: msg('Replaced by a later appeal') },
} as const;

export function AppealHistory({ appeals }: { appeals: AppealView[] }) {
  return appeals.map(({ status, message, answer, created_at }) => (
    <Stack key={created_at} gap="2" ps="4" borderStartWidth="2px">
      <Flex align="center" gap="2" wrap="wrap">
        <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge>
        <chakra.span fontSize="xs" color="fg.muted">
          {t('Sent {date}', { date: formatDateTime(created_at) })}
        </chakra.span>
      </Flex>
      <MemberText>{message}</MemberText>
      {answer && <Quote label={t('The moderator’s answer')}>{answer}</Quote>}
    </Stack>
  ));
}
