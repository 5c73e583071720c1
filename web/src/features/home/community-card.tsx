import { useQuery } from '@tanstack/react-query';
import { ShareButtons } from '@/components/share-buttons';
import { Failure } from '@/components/ui/states';
import { apiQuery } from '@/lib/queries';
import { Figures, HomeCard } from './home-card';

export function CommunityCard() {
  const { data, isError, refetch } = useQuery(apiQuery('GET /v1/stats/community'));
  const missing = isError ? 0 : undefined;
  return (
    <HomeCard title="Community pulse">
      <Figures
        figures={{
          'Total users': data?.total_users ?? missing,
          'New in 30 days': data?.new_users_30d ?? missing,
          'Active today': data?.active_today ?? missing,
        }}
      />
      {isError && <Failure retry={refetch}>Failed to load community stats</Failure>}
      <ShareButtons label="Invite friends" withCopy />
    </HomeCard>
  );
}
