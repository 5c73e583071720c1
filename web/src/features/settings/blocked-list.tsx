import { Box, chakra } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Name } from '@/components/ui/member-text';
import { Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { formatDateTime, isolated, nameOf } from '@/lib/format';
import { apiQuery } from '@/lib/queries';

export function BlockedList() {
  const blocks = useQuery({ ...apiQuery('GET /v1/blocks'), staleTime: 0 });
  const unblock = useMutation({
    mutationFn: (id: number) => api('DELETE /v1/blocks/:id', { params: { id } }),
    onSuccess: () => blocks.refetch(),
  });

  if (blocks.isPending) return <Loading />;
  if (!blocks.data) return <Failure retry={blocks.refetch}>{t('Failed to load')}</Failure>;
  if (blocks.data.length === 0)
    return <Box color="fg.muted">{t('You have not blocked anyone.')}</Box>;
  return (
    <>
      <chakra.ul display="grid" gridTemplateColumns="minmax(0, 1fr)" gap="3">
        {blocks.data.map((person) => (
          <chakra.li key={person.id} display="flex" alignItems="center" gap="3">
            <Box flex="1" minW={0}>
              <Box truncate fontWeight="semibold">
                <Name of={person} />
              </Box>
              <Box fontSize="sm" color="fg.muted">
                {t('Blocked {date}', { date: formatDateTime(person.blocked_at) })}
              </Box>
            </Box>
            <Button
              variant="outline"
              size="sm"
              aria-label={t('Unblock {name}', { name: isolated(nameOf(person)) })}
              disabled={unblock.isPending}
              onClick={() => unblock.mutate(person.id)}
            >
              {t('Unblock')}
            </Button>
          </chakra.li>
        ))}
      </chakra.ul>
      {unblock.error && <Banner>{messageOf(unblock.error, t('Could not save changes'))}</Banner>}
      <Box fontSize="sm" color="fg.muted">
        {t('If blocking someone ended your match, unblocking them will not bring it back.')}
      </Box>
    </>
  );
}
