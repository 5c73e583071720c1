import { chakra, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { LeaveGuard } from '@/components/leave-guard';
import { OperatorEmail } from '@/components/operator-email';
import { Address } from '@/components/ui/address';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/surfaces';
import { rich } from '@/lib/rich';
import { useSession } from '@/lib/session/session';
import { ComplaintForm, type Receipt } from './complaint-form';

const takeFocus = (element: HTMLElement | null) => element?.focus();

function Received({ id, email }: Receipt) {
  return (
    <Stack gap="3">
      <chakra.h2 ref={takeFocus} tabIndex={-1} textStyle="section" outline="none">
        {t('We have received your complaint')}
      </chakra.h2>
      <p>{rich('Your reference is {reference}.', { reference: <b>{id}</b> })}</p>
      <p>
        {email
          ? rich('A person will read it, and we will email our decision to {email}.', {
              email: <Address>{email}</Address>,
            })
          : t(
              'A person will read it. You did not give an email address, so we cannot tell you our decision.',
            )}
      </p>
    </Stack>
  );
}

export function ComplaintPage() {
  const [receipt, setReceipt] = useState<Receipt>();
  const isVisitor = useSession(({ status }) => status !== 'authed');
  return (
    <Page
      title={t('Send a complaint')}
      intro={t(
        'Tell us about illegal content or misuse on {site}. You do not need an account. If someone is in danger, call your local emergency number first.',
      )}
      maxW="narrow"
    >
      <Panel overflowWrap="anywhere">
        {receipt ? <Received {...receipt} /> : <ComplaintForm onReceived={setReceipt} />}
      </Panel>
      <chakra.p mt="5" color="fg.muted" overflowWrap="anywhere">
        {rich('You can also write to {email}.', { email: <OperatorEmail /> })}
      </chakra.p>
      {/* Members have one in their shell. The visitors' shell leaves it out, to stay small. */}
      {isVisitor && <LeaveGuard />}
    </Page>
  );
}
