import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Column } from '@/components/ui/surfaces';
import { VerificationOffer } from '@/components/verification/verification-offer';

/** The wizard's last step lasts only a second, so its offer is made on the screen that follows. */
export function NewcomerOffer() {
  const [isOpen, setOpen] = useState(true);
  if (!isOpen) return null;
  const dismiss = (
    <Button variant="ghost" size="sm" onClick={() => setOpen(false)}>
      {t('Not now')}
    </Button>
  );
  return (
    <Column>
      <VerificationOffer dismiss={dismiss} mt="3" py="2" />
    </Column>
  );
}
