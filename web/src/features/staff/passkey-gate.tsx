import { startAuthentication } from '@simplewebauthn/browser';
import { useMutation, useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { canUsePasskeys } from '@/lib/passkeys/offer';
import { useAddPasskey } from '@/lib/passkeys/use-add-passkey';
import { apiQuery } from '@/lib/queries';
import { completeSignIn } from '@/lib/session/firebase-session';

async function signInHere(): Promise<void> {
  const optionsJSON = await api('POST /v1/auth/passkey/options');
  const body = await startAuthentication({ optionsJSON });
  const here = location.pathname + location.search;
  await completeSignIn(() => api('POST /v1/auth/passkey', { body }), here);
}

function NextStep({ hasOne }: { hasOne: boolean }) {
  const adding = useAddPasskey();
  const signIn = useMutation({ mutationFn: signInHere });
  const problem = signIn.error
    ? messageOf(signIn.error, 'No passkey was used. Please try again.')
    : adding.problem;
  const action = (
    <Button
      disabled={!canUsePasskeys() || adding.isPending || signIn.isPending}
      onClick={hasOne ? () => signIn.mutate() : adding.add}
    >
      {hasOne ? 'Sign in with your passkey' : 'Add a passkey'}
    </Button>
  );
  return (
    <Empty icon={<KeyRound />} title="Staff sign in with a passkey" action={action}>
      <p>
        {hasOne
          ? 'Use your passkey to open the console. If you have lost it, ask the site’s operator to reset it.'
          : 'Add one now, and then sign in with it to open the console.'}
      </p>
      {!canUsePasskeys() && <p>Passkeys do not work in this browser, or at an IP address.</p>}
      {problem && <Banner mt="3">{problem}</Banner>}
    </Empty>
  );
}

/** Stands in for the console while the session was not begun with a passkey. */
export function PasskeyGate() {
  const { data, isError, refetch } = useQuery(apiQuery('GET /v1/account/passkeys'));
  return (
    <Page title="Staff console" hideTitle maxW="narrow">
      {data && <NextStep hasOne={data.length > 0} />}
      {!data && (isError ? <Failure retry={refetch}>Failed to load</Failure> : <Loading />)}
    </Page>
  );
}
