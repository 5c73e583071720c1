import { Box, chakra, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { EndedMatchActions, endedMatchesQuery } from '@/components/moderation/ended-match-actions';
import { Inline } from '@/components/ui/member-text';
import { Failure } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { rich } from '@/lib/rich';

export function EndedMatches() {
  const { data: matches, isError, refetch } = useQuery(endedMatchesQuery);
  if (!isError && !matches?.length) return null;
  return (
    <chakra.section
      aria-label={t('Past matches')}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="3"
      mt="10"
    >
      <chakra.h2 textStyle="section">{t('Past matches')}</chakra.h2>
      <chakra.p color="fg.muted">
        {t(
          'You can report someone for 30 days after a match ends, with the chat as evidence. You can block them here too.',
        )}
      </chakra.p>
      {isError && <Failure retry={refetch}>{t('Failed to load')}</Failure>}
      {matches?.map((match) => (
        <Panel
          key={match.match_id}
          display="flex"
          flexWrap="wrap"
          alignItems="center"
          gap="3"
          p="5"
        >
          <Box flex="1 1 14rem" minW={0}>
            <Box truncate>
              {match.own_last_message
                ? rich('You wrote: {message}', {
                    message: <Inline>{match.own_last_message}</Inline>,
                  })
                : t('Matched {date}', { date: formatDateTime(match.matched_at) })}
            </Box>
            <Box fontSize="xs" color="fg.muted">
              {t('Ended {date}', { date: formatDateTime(match.ended_at) })}
            </Box>
          </Box>
          <Flex wrap="wrap" gap="2">
            <EndedMatchActions match={match} />
          </Flex>
        </Panel>
      ))}
    </chakra.section>
  );
}
