import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { Failure, Loading } from '@/components/ui/states';
import { onboardingQuery, ownProfileQuery } from '@/lib/queries';
import { Wizard } from './wizard';

export function WizardPage() {
  // The form is filled once, so it waits for answers that are fresh.
  const state = useQuery({ ...onboardingQuery, refetchOnMount: 'always' });
  const profile = useQuery({ ...ownProfileQuery, refetchOnMount: 'always' });
  const isSettled = state.isFetchedAfterMount && profile.isFetchedAfterMount;

  if (isSettled && state.data && profile.data)
    return <Wizard state={state.data} profile={profile.data} />;
  return (
    <Page title={t('Onboarding')} hideTitle maxW="narrow">
      {isSettled ? (
        <Failure retry={() => Promise.all([state.refetch(), profile.refetch()])}>
          {t('Failed to load onboarding')}
        </Failure>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
