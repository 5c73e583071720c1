import { api } from './api';
import { onboardingQuery, queryClient } from './queries';

export async function restartOnboarding(): Promise<void> {
  queryClient.setQueryData(onboardingQuery.queryKey, await api('POST /v1/onboarding/reset'));
}
