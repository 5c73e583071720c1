import { Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { useMe } from '@/lib/session/session';
import { VerificationDialog } from './verification-dialog';
import { verificationQuery } from './verification-query';

interface Props extends Omit<ComponentProps<typeof Banner>, 'action'> {
  /** Of the button that starts it. */
  label?: string;
  /** The button that puts it away. */
  dismiss?: ReactNode;
}

/** Shown until the member has sent a selfie. Its dialog stays, to say that the selfie has arrived. */
export function VerificationOffer({
  label = t('Get verified'),
  dismiss,
  children,
  ...banner
}: Props) {
  const { impersonated } = useMe();
  const status = useQuery({ ...verificationQuery, enabled: !impersonated }).data?.status;
  const [isOpen, setOpen] = useState(false);
  const isDue = !impersonated && status && status !== 'verified' && status !== 'pending';
  const actions = (
    <Flex wrap="wrap" gap="2">
      <Button variant="outline" size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {dismiss}
    </Flex>
  );
  return (
    <>
      {isDue && (
        <Banner tone="accent" fontSize="sm" action={actions} {...banner}>
          {children ?? t('Show people that your photos are really you. It takes one selfie.')}
        </Banner>
      )}
      {isOpen && <VerificationDialog onClose={() => setOpen(false)} />}
    </>
  );
}
