import { useQuery } from '@tanstack/react-query';
import { Banner } from '@/components/ui/banner';
import { apiQuery } from '@/lib/queries';

const NEWS = {
  review: 'Sign-ups are under review: every newcomer waits until a moderator has looked.',
  paused: 'Sign-ups are paused: only an admin’s invitation or an event code opens an account.',
};

/** The mode never changes by itself, so nobody should be able to forget it. */
export function SignUpsBanner() {
  const { data } = useQuery({
    ...apiQuery('GET /v1/admin/sign-ups/mode'),
    refetchInterval: 60_000,
  });
  if (!data || data.mode === 'open') return null;
  return <Banner tone="warning">{NEWS[data.mode]} This lasts until an admin changes it.</Banner>;
}
