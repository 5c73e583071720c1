import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { useSignOut } from '@/components/use-sign-out';
import { api } from '@/lib/api';
import { signOutAfter } from '@/lib/session/session';

export function SignOutEverywhere() {
  const [isAsking, setAsking] = useState(false);
  const { start, question } = useSignOut(() =>
    signOutAfter(() => api('POST /v1/account/sign-out-everywhere')),
  );
  return (
    <>
      <Button variant="outline" alignSelf="flex-start" onClick={() => setAsking(true)}>
        {t('Sign out everywhere')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('Sign out everywhere?')}
          confirmLabel={t('Sign out everywhere')}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          <p>
            {t(
              'You will be signed out of every browser and device right away, including this one.',
            )}
          </p>
          <p>{t('Any passkeys will be removed too.')}</p>
        </ConfirmDialog>
      )}
      {question}
    </>
  );
}
