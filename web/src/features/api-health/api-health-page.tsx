import { Box, chakra, Flex, Grid, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, RefreshCw } from 'lucide-react';
import type { Reply } from '@shared/api/contract';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Loading } from '@/components/ui/states';
import { Badge, Panel } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { apiQuery } from '@/lib/queries';

type Health = Reply<'GET /v1/health'>;

function formatUptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return minutes === 0 ? `${seconds} s` : `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function Summary({ health }: { health: Health }) {
  const facts = {
    Status: health.status,
    Uptime: formatUptime(health.uptime),
    Version: health.version,
    Timestamp: formatDateTime(health.timestamp),
  };
  return (
    <Panel>
      <Badge tone={health.ok ? 'success' : 'danger'} px="3" fontSize="md">
        {health.ok ? <CircleCheck /> : <CircleAlert />}
        {health.ok ? 'Healthy' : 'Degraded'}
      </Badge>
      <Grid as="dl" mt="5" gap="4" templateColumns={{ base: 'auto auto', md: 'repeat(4, auto)' }}>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <chakra.dt textStyle="eyebrow" color="fg.muted">
              {name}
            </chakra.dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Grid>
      <Box as="ul" aria-label="Checks" mt="5" mb="-3">
        {Object.entries(health.checks).map(([name, { ok, ms, problem }]) => (
          <Flex as="li" key={name} align="center" gap="3" py="3" borderTopWidth="1px">
            <Box color={ok ? 'success' : 'danger'} flexShrink={0}>
              {ok ? <CircleCheck size={20} /> : <CircleAlert size={20} />}
            </Box>
            <chakra.span fontWeight="semibold" textTransform="capitalize">
              {name}
            </chakra.span>
            <chakra.span ms="auto" fontSize="sm" color={ok ? 'fg.muted' : 'danger'}>
              {problem ?? `Answered in ${ms} ms`}
            </chakra.span>
          </Flex>
        ))}
      </Box>
    </Panel>
  );
}

export function ApiHealthPage() {
  const { data, error, isFetching, refetch } = useQuery({
    ...apiQuery('GET /v1/health'),
    staleTime: 0,
    refetchOnWindowFocus: false,
  });
  const refresh = (
    <Button variant="outline" onClick={() => void refetch()}>
      <RefreshCw /> Refresh
    </Button>
  );
  return (
    <Page
      title="API Health"
      intro="Each refresh checks Firestore, Auth, Storage and the mail server."
      maxW="narrow"
      actions={refresh}
    >
      {isFetching && <Loading />}
      {!isFetching && error && <Banner>{error.message}</Banner>}
      {!isFetching && !error && data && (
        <Stack gap="5">
          <Summary health={data} />
          <Panel as="section">
            <chakra.h2 textStyle="card" mb="3">
              Raw JSON
            </chakra.h2>
            <chakra.pre
              p="4"
              bg="bg.subtle"
              borderRadius="md"
              fontFamily="ui-monospace, monospace"
              fontSize="xs"
              whiteSpace="pre-wrap"
              overflowWrap="anywhere"
            >
              {JSON.stringify(data, null, 2)}
            </chakra.pre>
          </Panel>
        </Stack>
      )}
    </Page>
  );
}
