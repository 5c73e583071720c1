import { Box, Flex } from '@chakra-ui/react';
import { BadgeCheck } from 'lucide-react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { shownContent, VERIFICATION_REQUEST } from '@shared/system-messages';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { api } from '@/lib/api';
import { bubbleLook } from './thread/bubble';

export function AskToVerify({ matchId }: { matchId: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" color="fg.muted" onClick={() => setOpen(true)}>
        <BadgeCheck /> {t('Ask them to verify')}
      </Button>
      {isOpen && (
        <ConfirmDialog
          title={t('Ask them to verify?')}
          confirmLabel={t('Send')}
          onConfirm={() =>
            api('POST /v1/messages/:matchId/verification-request', { params: { matchId } })
          }
          onClose={() => setOpen(false)}
        >
          <Flex justify="flex-end" mb="4">
            <Box px="4" py="2" {...bubbleLook(true)}>
              {shownContent({ content: VERIFICATION_REQUEST })}
            </Box>
          </Flex>
          {t(
            'You can send this once. If they agree, a moderator compares a selfie with their photos, and you see the badge here. You never see the selfie.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
