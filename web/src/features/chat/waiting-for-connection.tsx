import { Box } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { Loading } from '@/components/ui/states';

/** A listener has had no answer from the server. It keeps trying by itself. */
export function WaitingForConnection() {
  return (
    // Late, because one listener may be a moment behind another on a good connection too.
    <Box animation="arrive 0.18s 0.5s backwards">
      <Loading>{t('Waiting for a connection…')}</Loading>
    </Box>
  );
}
