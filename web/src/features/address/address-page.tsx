import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2Off, Mail, MailCheck, MailOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { Reply } from '@shared/api/contract';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Button, LinkButton } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Empty, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { confirmAddress, useSession } from '@/lib/session/session';
import { MEMBER_PREFIX, readStored, writeStored } from '@/lib/storage';

/** Tells the page that follows the sign-in which address was just confirmed. */
const CONFIRMED = `${MEMBER_PREFIX}confirmed-address`;

/** Only a conflict proves that nothing changed: a reply can be lost, and a link opened twice. */
function Failed({ error, retry }: { error: Error; retry: () => void }) {
  const isSignedIn = useSession((session) => session.status === 'authed');
  if (!(error instanceof ApiError) || error.isTemporary) {
    return (
      <Empty
        icon={<Link2Off />}
        title={t('Something went wrong')}
        action={<Button onClick={retry}>{t('Try again')}</Button>}
      >
        <p role="alert">{messageOf(error, t('Check your connection and try again.'))}</p>
      </Empty>
    );
  }
  const titles: Record<number, string> = {
    403: t('We could not sign you in'),
    409: t('We could not change your email address'),
  };
  return (
    <Empty
      icon={<Link2Off />}
      title={titles[error.status] ?? t('This link no longer works')}
      action={
        isSignedIn ? (
          <LinkButton to="/address">{t('See your email address')}</LinkButton>
        ) : (
          <LinkButton to="/#join">{t('Sign in')}</LinkButton>
        )
      }
    >
      <p role="alert">{error.message}</p>
      {error.code === 'link_invalid' && (
        <p>
          {t('If you have used it already, try signing in with the address that it was sent to.')}
        </p>
      )}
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
  // Kept, so that a retry after a dropped connection does not need the spent token again.
  const spent = useRef<Reply<'POST /v1/auth/address/confirm'>>(undefined);
  async function spend() {
    spent.current ??= await api('POST /v1/auth/address/confirm', { body: { token } });
    writeStored(CONFIRMED, spent.current.account_email);
    return spent.current;
  }
  const confirm = useMutation({ mutationFn: () => confirmAddress(spend) }, queryClient);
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
      title={isMove ? t('Confirm your new email address') : t('Undo the email address change?')}
      action={
        <Button size="lg" onClick={() => confirm.mutate()}>
          {isMove ? t('Confirm this address') : t('Undo the change')}
        </Button>
      }
    >
      {isMove
        ? rich(
            'The account’s email address will change from {from} to {to}. Only continue if you asked for this yourself.',
            addresses,
          )
        : rich(
            'Your email address will change back from {from} to {to}, and everyone else will be signed out of your account.',
            addresses,
          )}
      <p>{t('Any passkeys will be removed too.')}</p>
    </Empty>
  );
}

function Outcome() {
  const session = useSession();
  const [confirmed] = useState(() => readStored(CONFIRMED));
  const isAuthed = session.status === 'authed';
  useEffect(() => {
    if (isAuthed) writeStored(CONFIRMED, null);
  }, [isAuthed]);
  if (session.status === 'unknown') return <Loading />;
  if (!isAuthed) return <Navigate to="/" replace />;

  const email = <Address>{session.me.email}</Address>;
  if (confirmed !== session.me.email) {
    return (
      <Empty
        icon={<Mail />}
        title={t('Your email address')}
        action={<LinkButton to="/settings">{t('Open settings')}</LinkButton>}
      >
        {rich('You sign in with {email}. You can change that in Settings.', { email })}
      </Empty>
    );
  }
  return (
    <Empty
      icon={<MailCheck />}
      title={t('Your email address has changed')}
      action={<LinkButton to="/">{t('Go home')}</LinkButton>}
    >
      {rich(
        'You now sign in with {email}. Your other devices are signed out, and their notifications are off.',
        { email },
      )}
    </Empty>
  );
}

export function AddressPage() {
  const token = useSearchParams()[0].get('token');
  return (
    <Page title={t('Change your email address')} hideTitle maxW="narrow">
      {token ? <Question key={token} token={token} /> : <Outcome />}
    </Page>
  );
}
