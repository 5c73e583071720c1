import { Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { LinkButton } from '@/components/ui/button';
import { apiQuery } from '@/lib/queries';
import { plural } from '../ui/plural';
import { Section } from '../ui/section';

export function describeReview({ total, waiting }: { total: number; waiting: number }): string {
  if (total === 0) return 'Everyone has been looked at.';
  const held = ` ${waiting.toLocaleString('en')} cannot be seen or send likes until you decide.`;
  return `${plural(total, 'member')} to look at.${waiting > 0 ? held : ''}`;
}

/** The way from the queues to the grid. */
export function ReviewSummary() {
  const { data, error } = useQuery({
    ...apiQuery('GET /v1/admin/review', { query: { limit: 1 } }),
    gcTime: 0,
  });
  return (
    <Section
      id="newcomers"
      title="Newcomers"
      count={data?.total ? String(data.total) : undefined}
      note={data ? describeReview(data) : (error?.message ?? 'Loading…')}
      flexDirection={{ base: 'column', sm: 'row' }}
      alignItems={{ sm: 'center' }}
      justifyContent="space-between"
    >
      <Flex>
        <LinkButton to="/moderation/newcomers" variant={data?.total ? 'solid' : 'outline'}>
          Look at newcomers
        </LinkButton>
      </Flex>
    </Section>
  );
}
