import { chakra, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { FraudWarning } from '@/components/moderation/fraud-warning';
import { standingQuery, useStanding } from '@/components/moderation/use-standing';
import { Column } from '@/components/ui/surfaces';

/** Above every screen until it has been read, except the one that lists them all. */
export function UnreadFraudWarning() {
  const warning = useStanding().data?.fraud_warnings.find((each) => !each.acknowledged_at);
  const isOnStanding = useMatch('/standing') !== null;
  if (!warning || isOnStanding) return null;
  return (
    <Column pt="4" pb={{ base: '2', md: '0' }}>
      <FraudWarning key={warning.user_id} warning={warning} />
    </Column>
  );
}

export function FraudWarnings() {
  const warnings = useQuery(standingQuery).data?.fraud_warnings;
  if (!warnings?.length) return null;
  return (
    <Stack as="section" gap="3" mb="10">
      <chakra.h2 textStyle="section">{t('People you wrote to')}</chakra.h2>
      {warnings.map((warning) => (
        <FraudWarning key={warning.user_id} warning={warning} role="note" />
      ))}
    </Stack>
  );
}
