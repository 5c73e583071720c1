import { useQuery } from '@tanstack/react-query';
import { Navigate, useLocation } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { Failure, Loading } from '@/components/ui/states';
import { ownProfileQuery } from '@/lib/queries';
import { ProfileEditor } from './profile-editor';
import { WHO_I_SEE } from './sections';

export function ProfilePage() {
  // The form is filled once, so it waits for a profile that is fresh.
  const profile = useQuery({ ...ownProfileQuery, refetchOnMount: 'always' });
  const { pathname, hash } = useLocation();
  const isOnOtherPage = pathname === '/profile' && WHO_I_SEE.some(({ id }) => hash === `#${id}`);
  if (isOnOtherPage) return <Navigate to={`/profile/filters${hash}`} replace />;
  if (profile.isFetchedAfterMount && profile.data) return <ProfileEditor profile={profile.data} />;
  return (
    <Page title={t('Your profile')}>
      {profile.isError ? (
        <Failure retry={profile.refetch}>{t('Failed to load profile')}</Failure>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
