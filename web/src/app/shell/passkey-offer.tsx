import { Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Column } from '@/components/ui/surfaces';
import { isPasskeyOfferDue, markPasskeyOffered } from '@/lib/passkeys/offer';
import { useAddPasskey } from '@/lib/passkeys/use-add-passkey';
import { apiQuery } from '@/lib/queries';

export function PasskeyOffer() {
  const [isOpen, setOpen] = useState(isPasskeyOfferDue);
  const { data } = useQuery({ ...apiQuery('GET /v1/account/passkeys'), enabled: isOpen });
  const { add, isPending, isSuccess, problem } = useAddPasskey();
  useEffect(() => {
    if (data) markPasskeyOffered();
  }, [data]);

  if (isSuccess) {
    return (
      <Column pt="4">
        <Banner tone="success">
          {t('Your passkey is ready. Next time you sign in, tap the email field and choose it.')}
        </Banner>
      </Column>
    );
  }
  if (!isOpen || !data || (data.length > 0 && !isPending)) return null;
  const actions = (
    <Flex gap="2" wrap="wrap">
      <Button variant="outline" size="sm" disabled={isPending} onClick={add}>
        {t('Add a passkey')}
      </Button>
      <Button variant="ghost" size="sm" onClick={() => setOpen(false)}>
        {t('Not now')}
      </Button>
    </Flex>
  );
  return (
    <Column pt="4">
      <Banner tone={problem ? 'danger' : 'accent'} action={actions}>
        {problem ?? t('With a passkey, you sign in with your fingerprint, face or screen lock.')}
      </Banner>
    </Column>
  );
}
