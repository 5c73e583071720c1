import { chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useState } from 'react';
import { normalizeEmail } from '@shared/email';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { rich } from '@/lib/rich';
import { useMe } from '@/lib/session/session';

function AddressDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const request = useMutation({
    mutationFn: (email: string) => api('POST /v1/account/address', { body: { email } }),
  });
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!request.isPending) request.mutate(typed);
  }

  if (request.isSuccess) {
    return (
      <Dialog key="sent" title={t('Check your new inbox')} onClose={onClose}>
        <chakra.p color="fg.muted">
          {rich('We sent an email to {email}. Your address changes once you open its link.', {
            email: <Address>{normalizeEmail(request.variables)}</Address>,
          })}
        </chakra.p>
        <DialogActions>
          <Button onClick={onClose}>{t('Close')}</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('Change your email address')}
      isUnsaved={typed.trim() !== ''}
      onClose={onClose}
    >
      <chakra.form display="grid" gap="4" noValidate onSubmit={submit}>
        <Field
          label={t('New email address')}
          hint={t(
            'We will send a confirmation link to this address. We will also email your old address a link that can undo the change for a week.',
          )}
          error={request.error?.message}
        >
          {(control) => (
            <Input
              {...control}
              dir="ltr"
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </Field>
        <DialogActions>
          <Button variant="ghost" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button type="submit" disabled={typed.trim() === ''}>
            {t('Send the link')}
          </Button>
        </DialogActions>
      </chakra.form>
    </Dialog>
  );
}

export function ChangeAddress() {
  const { email } = useMe();
  const [isOpen, setOpen] = useState(false);
  return (
    <Stack gap="3" align="flex-start">
      <p>{rich('You sign in with {email}.', { email: <Address>{email}</Address> })}</p>
      <Button variant="outline" onClick={() => setOpen(true)}>
        {t('Change your email address')}
      </Button>
      {isOpen && <AddressDialog onClose={() => setOpen(false)} />}
    </Stack>
  );
}
