import { useQuery } from '@tanstack/react-query';
import { Navigate, Outlet } from 'react-router-dom';
import { Loading } from '@/components/ui/states';
import { onboardingQuery } from '@/lib/queries';
import { useMe } from '@/lib/session/session';

/** A failed check lets the member through: the server still refuses what it must. */
export function RequireOnboarding() {
  const { data, isFetched } = useQuery(onboardingQuery);
  // 'Who am I' has said so already, which spares the first card a round trip.
  const { onboarded, waiting } = useMe();
  if (!data && !isFetched && !onboarded) return <Loading />;
  if (data?.completed_once === false) return <Navigate to="/onboarding" replace />;
  return waiting ? <Navigate to="/" replace /> : <Outlet />;
}
