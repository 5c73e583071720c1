import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2Off, MailCheck, MailOpen } from 'lucide-react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Button, LinkButton } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Empty, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { confirmAddress, useSession } from '@/lib/session/session';

function Failed({ error, retry }: { error: Error; retry: () => void }) {
  const isRefusal = error instanceof ApiError && !error.isTemporary;
  return (
    <Empty
      icon={<Link2Off />}
      title={t('We could not change the address')}
      action={
        isRefusal ? (
          <LinkButton to="/">{t('Go home')}</LinkButton>
        ) : (
          <Button onClick={retry}>{t('Try again')}</Button>
        )
      }
    >
      <p role="alert">{isRefusal ? error.message : t('Check your connection and try again.')}</p>
    </Empty>
  );
}

/** Nothing happens without a tap, because mail scanners open links too. */
function Question({ token }: { token: string }) {
  const link = useQuery(
    {
      queryKey: ['POST /v1/auth/address/peek', token],
      queryFn: () => api('POST /v1/auth/address/peek', { body: { token } }),
      staleTime: Infinity,
    },
    queryClient,
  );
  const confirm = useMutation({ mutationFn: () => confirmAddress(token) }, queryClient);
  if (confirm.error) return <Failed error={confirm.error} retry={confirm.mutate} />;
  if (!confirm.isIdle) return <Loading>{t('Signing you in…')}</Loading>;
  if (link.error) return <Failed error={link.error} retry={() => void link.refetch()} />;
  if (!link.data) return <Loading>{t('Checking your link…')}</Loading>;

  const isMove = link.data.kind === 'move';
  const addresses = {
    from: <Address>{link.data.from}</Address>,
    to: <Address>{link.data.to}</Address>,
  };
  return (
    <Empty
      icon={<MailOpen />}
      title={isMove ? t('Confirm your new address') : t('Undo the change of address?')}
      action={
        <Button size="lg" onClick={() => confirm.mutate()}>
          {isMove ? t('Confirm this address') : t('Undo the change')}
        </Button>
      }
    >
      {isMove
        ? rich(
            'The account at {from} moves to {to}. Go on only if you asked for this yourself.',
            addresses,
          )
        : rich(
            'Your account goes back from {from} to {to}, and everyone else is signed out of it.',
            addresses,
          )}
    </Empty>
  );
}

function Outcome() {
  const session = useSession();
  if (session.status === 'unknown') return <Loading />;
  if (session.status !== 'authed') return <Navigate to="/" replace />;
  return (
    <Empty
      icon={<MailCheck />}
      title={t('Your address has changed')}
      action={<LinkButton to="/">{t('Go home')}</LinkButton>}
    >
      {rich(
        'You now sign in with {email}. Your other devices are signed out, and their notifications are off.',
        {
          email: <Address>{session.me.email}</Address>,
        },
      )}
    </Empty>
  );
}

export function AddressPage() {
  const token = useSearchParams()[0].get('token');
  return (
    <Page title={t('Change your address')} hideTitle maxW="narrow">
      {token ? <Question key={token} token={token} /> : <Outcome />}
    </Page>
  );
}
