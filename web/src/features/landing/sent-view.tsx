import { Box, chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { community } from '@shared/community';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { messageOf } from '@/lib/api-error';
import { rich } from '@/lib/rich';
import type { LinkRequest } from '@/lib/session/link-request';
import { CodeForm } from './code-form';
import { EmojiBurst } from './emoji-burst';

interface Props {
  address: string;
  request: LinkRequest;
  isNew?: boolean;
  isInvited?: boolean;
  onResend: () => Promise<void> | void;
  onReset: () => void;
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

function whatWasSent(to: string, { membersOnly }: LinkRequest, isInvited: boolean | undefined) {
  const address = <Address>{to}</Address>;
  if (membersOnly) {
    return rich(
      'We are getting an unusual number of sign-in requests. If {address} has an account or an invitation, we have emailed it a link. If you are new here, please try again in an hour.',
      { address },
    );
  }
  return community.admission === 'invite' && !isInvited
    ? rich('We sent an email to {address}. If you are a member, it has your sign-in link.', {
        address,
      })
    : rich('We emailed a sign-in link to {address}.', { address });
}

function ResendButton({ onResend }: Pick<Props, 'onResend'>) {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  async function resend() {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    try {
      await onResend();
    } catch (failure) {
      setError(messageOf(failure, t('Check your connection and try again.')));
    }
    setBusy(false);
  }
  return (
    <>
      <Button
        variant="outline"
        width="full"
        mt="3"
        aria-disabled={isBusy}
        onClick={() => void resend()}
      >
        {isBusy ? t('Sending…') : t('Send a new code')}
      </Button>
      {error && <Banner mt="3">{error}</Banner>}
    </>
  );
}

export function SentView({ address, request, isNew, isInvited, onResend, onReset }: Props) {
  const [firstId] = useState(request.id);
  return (
    <>
      <Box
        ref={takeFocus}
        tabIndex={-1}
        role="status"
        mt="3"
        outline="none"
        overflowWrap="anywhere"
      >
        {isNew && !request.membersOnly && <EmojiBurst />}
        <p>{whatWasSent(address, request, isInvited)}</p>
        <chakra.p mt="2" fontSize="sm" color="fg.muted">
          {t('Nothing there? Check Spam/Junk for a message from {sender}.', {
            sender: request.sender,
          })}
        </chakra.p>
      </Box>
      {request.id !== firstId && !request.membersOnly && (
        <Banner key={`sent ${request.id}`} tone="success" mt="3">
          {t('We sent a new code. Use the one in the newest email.')}
        </Banner>
      )}
      <CodeForm key={request.id} requestId={request.id} />
      <ResendButton onResend={onResend} />
      <Button variant="ghost" width="full" mt="2" onClick={onReset}>
        {t('Use a different email')}
      </Button>
    </>
  );
}
