import { Box, Flex } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ClosingLine } from '@shared/api/chat';
import { t, term } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Name } from '@/components/ui/member-text';
import { api } from '@/lib/api';
import { useInbox } from '@/lib/inbox';
import { refetch } from '@/lib/queries';
import { rich } from '@/lib/rich';

export function useClosingLines(): ClosingLine[] {
  const left = useInbox(({ farewells = 0 }) => farewells);
  return (
    useQuery({
      queryKey: ['GET /v1/matches/farewells', left],
      queryFn: () => api('GET /v1/matches/farewells'),
      enabled: left > 0,
    }).data ?? []
  );
}

function Note({ closingLine }: { closingLine: ClosingLine }) {
  const putAway = useMutation({
    mutationFn: () =>
      api('DELETE /v1/matches/farewells/:matchId', { params: { matchId: closingLine.match_id } }),
    onSuccess: () => refetch('GET /v1/matches/farewells'),
  });
  return (
    <Flex
      align="flex-start"
      gap="1"
      mx="2"
      mb="3"
      ps="4"
      pe="1"
      py="1"
      bg="bg.subtle"
      borderRadius="md"
    >
      <Box flex="1" minW={0} py="2" fontSize="sm" overflowWrap="anywhere">
        <Box fontWeight="semibold">
          {rich('{name} said goodbye', { name: <Name of={closingLine} /> })}
        </Box>
        {t('“{words}”', { words: term(closingLine.line) })}
        {putAway.error && (
          <Box role="alert" color="danger">
            {putAway.error.message}
          </Box>
        )}
      </Box>
      <Button
        variant="ghost"
        size="icon"
        aria-label={t('Hide this message')}
        disabled={putAway.isPending}
        onClick={() => putAway.mutate()}
      >
        <X />
      </Button>
    </Flex>
  );
}

/** The closing lines of those who ended a match. */
export function ClosingLines() {
  return useClosingLines().map((closingLine) => (
    <Note key={closingLine.match_id} closingLine={closingLine} />
  ));
}
