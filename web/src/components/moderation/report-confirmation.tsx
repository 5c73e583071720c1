import { chakra } from '@chakra-ui/react';
import { create } from 'zustand';
import { t } from '@shared/i18n/translate';
import { Button, TextLink } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Inline } from '@/components/ui/member-text';
import { rich } from '@/lib/rich';

export const useSentReport = create<{ sent?: { name?: string; blocked: boolean } }>(() => ({}));

const close = () => useSentReport.setState({ sent: undefined });

/** In the shell, because a block takes away the screen from which the report was made. */
export function ReportConfirmation() {
  const { sent } = useSentReport();
  if (!sent) return null;
  return (
    <Dialog title={t('Report sent')} onClose={close}>
      <chakra.p color="fg.muted">
        {t('Thank you.')} {sent.blocked && `${t('You have blocked them.')} `}
        {sent.name === undefined
          ? t('A moderator will review it. This person is never told who reported them.')
          : rich('A moderator will review it. {name} is never told who reported them.', {
              name: <Inline>{sent.name}</Inline>,
            })}{' '}
        {rich(
          'We will email you the outcome. You can also find it under <link>Reports and warnings</link>.',
          { link: <TextLink to="/standing" onClick={close} /> },
        )}
      </chakra.p>
      <DialogActions>
        <Button autoFocus onClick={close}>
          {t('Done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
