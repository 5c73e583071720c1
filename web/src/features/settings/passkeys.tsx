import { Box, chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { canUsePasskeys } from '@/lib/passkeys/offer';
import { isAtIpAddress } from '@/lib/passkeys/support';
import { useAddPasskey } from '@/lib/passkeys/use-add-passkey';
import { apiQuery } from '@/lib/queries';

function AddPasskey() {
  const { add, isPending, problem } = useAddPasskey();
  if (!canUsePasskeys()) {
    return (
      <Box fontSize="sm" color="fg.muted">
        {isAtIpAddress()
          ? t('Passkeys do not work at an IP address. Open this site at {address} to add one.', {
              address: location.origin.replace(location.hostname, 'localhost'),
            })
          : t('This browser cannot use passkeys.')}
      </Box>
    );
  }
  return (
    <>
      <Button variant="outline" alignSelf="flex-start" disabled={isPending} onClick={add}>
        {t('Add a passkey')}
      </Button>
      {problem && <Banner>{problem}</Banner>}
    </>
  );
}

export function Passkeys() {
  const passkeys = useQuery({ ...apiQuery('GET /v1/account/passkeys'), staleTime: 0 });
  const [removing, setRemoving] = useState<number>();
  async function remove(id: number) {
    await api('DELETE /v1/account/passkeys/:id', { params: { id } });
    await passkeys.refetch();
  }

  if (passkeys.isPending) return <Loading />;
  if (!passkeys.data) return <Failure retry={passkeys.refetch}>{t('Failed to load')}</Failure>;
  return (
    <>
      <p>{t('With a passkey, you sign in with your fingerprint, face or screen lock.')}</p>
      {passkeys.data.length > 0 && (
        <chakra.ul display="grid" gridTemplateColumns="minmax(0, 1fr)" gap="3">
          {passkeys.data.map(({ id, created_at, last_used_at }) => (
            <chakra.li key={id} display="flex" alignItems="center" gap="3">
              <Box flex="1" minW={0}>
                <Box id={`passkey-${id}`} fontWeight="semibold">
                  {t('Passkey added {date}', { date: formatDateTime(created_at) })}
                </Box>
                <Box fontSize="sm" color="fg.muted">
                  {last_used_at
                    ? t('Last used {date}', { date: formatDateTime(last_used_at) })
                    : t('Not used yet')}
                </Box>
              </Box>
              <Button
                variant="outline"
                size="sm"
                aria-describedby={`passkey-${id}`}
                onClick={() => setRemoving(id)}
              >
                {t('Remove')}
              </Button>
            </chakra.li>
          ))}
        </chakra.ul>
      )}
      <AddPasskey />
      {removing !== undefined && (
        <ConfirmDialog
          title={t('Remove this passkey?')}
          confirmLabel={t('Remove')}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          {t(
            'You will no longer be able to sign in with it. Devices that are already signed in will stay signed in.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
