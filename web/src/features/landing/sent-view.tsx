import { Box, chakra } from '@chakra-ui/react';
import { community } from '@shared/community';
import { t } from '@shared/i18n/translate';
import { Address } from '@/components/ui/address';
import { Button } from '@/components/ui/button';
import { rich } from '@/lib/rich';
import type { LinkRequest } from '@/lib/session/link-request';
import { CodeForm } from './code-form';
import { EmojiBurst } from './emoji-burst';

interface Props {
  address: string;
  request: LinkRequest;
  isNew?: boolean;
  isInvited?: boolean;
  onReset: () => void;
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function SentView({ address, request, isNew, isInvited, onReset }: Props) {
  const to = <Address>{address}</Address>;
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
        {isNew && <EmojiBurst />}
        <p>
          {community.admission === 'invite' && !isInvited
            ? rich(
                'We sent an email to {address}. If you are a member, it has your sign-in link.',
                { address: to },
              )
            : rich('We emailed a sign-in link to {address}.', { address: to })}
        </p>
        <chakra.p mt="2" fontSize="sm" color="fg.muted">
          {t('Nothing there? Check Spam/Junk for a message from {sender}.', {
            sender: request.sender,
          })}
        </chakra.p>
      </Box>
      <CodeForm requestId={request.id} />
      <Button variant="outline" width="full" mt="3" onClick={onReset}>
        {t('Use a different email')}
      </Button>
    </>
  );
}
