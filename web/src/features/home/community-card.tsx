import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { InviteFriends } from '@/components/invite-friends';
import { Failure } from '@/components/ui/states';
import { apiQuery } from '@/lib/queries';
import { Figures, HomeCard } from './home-card';

export function CommunityCard() {
  const { data, isError, refetch } = useQuery(apiQuery('GET /v1/stats/community'));
  const missing = isError ? 0 : undefined;
  return (
    <HomeCard title={t('Community pulse')}>
      <Figures
        figures={{
          [t('Total users')]: data?.total_users ?? missing,
          [t('New in 30 days')]: data?.new_users_30d ?? missing,
          [t('Active today')]: data?.active_today ?? missing,
        }}
      />
      {isError && <Failure retry={refetch}>{t('Failed to load community stats')}</Failure>}
      <InviteFriends label={t('Invite friends')} withCopy />
    </HomeCard>
  );
}
