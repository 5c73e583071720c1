import { Link2Off, MailOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { FirebaseLink } from '@shared/api/auth';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Banner } from '@/components/ui/banner';
import { Button, LinkButton } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Empty, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { rich } from '@/lib/rich';
import { isAwaitingLink, keepTarget } from '@/lib/session/link-request';
import { signInWithLink, useSession } from '@/lib/session/session';
import { canStore, NEEDS_STORAGE } from '@/lib/storage';

type State =
  | { status: 'checking' | 'signing-in' }
  | { status: 'confirm'; email: string }
  | { status: 'failed'; error: unknown };

/**
 * Mail scanners open links too, and some run scripts. So the link is spent without a click only in
 * the browser that asked for it.
 */
function useLink(token: string) {
  const [state, setState] = useState<State>({
    status: isAwaitingLink() ? 'signing-in' : 'checking',
  });
  const fail = (error: unknown) => setState({ status: 'failed', error });
  // Kept, so that a retry after a dropped connection does not need the spent token again.
  const redeemed = useRef<FirebaseLink>(undefined);

  async function signIn() {
    setState({ status: 'signing-in' });
    redeemed.current ??= await api('POST /v1/auth/redeem', { body: { token } });
    await signInWithLink(redeemed.current);
  }

  async function open() {
    if (redeemed.current) return signIn();
    const { email } = await api('POST /v1/auth/peek', { body: { token } });
    if (isAwaitingLink(email)) await signIn();
    else setState({ status: 'confirm', email });
  }

  const opened = useRef(false);
  useEffect(() => {
    if (!opened.current) open().catch(fail);
    opened.current = true;
  });

  return { state, confirm: () => void signIn().catch(fail), retry: () => void open().catch(fail) };
}

function LinkState({ token }: { token: string }) {
  const { state, confirm, retry } = useLink(token);
  const isSignedIn = useSession((session) => session.status === 'authed');

  if (state.status === 'confirm') {
    return (
      <Empty
        icon={<MailOpen />}
        title={t('Sign in to {site}')}
        action={
          <Button size="lg" onClick={confirm}>
            {t('Sign in')}
          </Button>
        }
      >
        {rich(
          'This link signs you in as {email}. To sign in to the app on your Home Screen instead, enter the code from the email in the app.',
          {
            email: <Address>{state.email}</Address>,
          },
        )}
      </Empty>
    );
  }
  if (state.status === 'failed') {
    const refusal = state.error instanceof ApiError && !state.error.isTemporary && state.error;
    const onward = (
      <LinkButton to="/#join">{isSignedIn ? t('Go home') : t('Get a new link')}</LinkButton>
    );
    return (
      <Empty
        icon={<Link2Off />}
        title={t('We could not sign you in')}
        action={refusal ? onward : <Button onClick={retry}>{t('Try again')}</Button>}
      >
        <p role="alert">{messageOf(state.error, t('Check your connection and try again.'))}</p>
      </Empty>
    );
  }
  return (
    <Loading>
      {state.status === 'checking' ? t('Checking your link…') : t('Signing you in…')}
    </Loading>
  );
}

export function ConsumePage() {
  const [query] = useSearchParams();
  const token = query.get('token') ?? '';
  // For the next link, should this one have expired.
  useEffect(() => keepTarget(query.get('next')), [query]);
  // The link is left unspent, for when it can be used.
  const [isBlocked] = useState(() => !canStore());
  return (
    <Page title={t('Sign in')} hideTitle maxW="narrow">
      {isBlocked ? (
        <Banner tone="warning">{t(NEEDS_STORAGE)}</Banner>
      ) : (
        <LinkState key={token} token={token} />
      )}
    </Page>
  );
}
