import { chakra } from '@chakra-ui/react';
import { create } from 'zustand';
import { Button, TextLink } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Inline } from '@/components/ui/member-text';

export const useSentReport = create<{ sent?: { name: string; blocked: boolean } }>(() => ({}));

const close = () => useSentReport.setState({ sent: undefined });

/** In the shell, because a block takes away the screen from which the report was made. */
export function ReportConfirmation() {
  const { sent } = useSentReport();
  if (!sent) return null;
  return (
    <Dialog title="Report sent" onClose={close}>
      <chakra.p color="fg.muted">
        Thank you. {sent.blocked && 'You have blocked them. '}A moderator will look at it, and{' '}
        <Inline>{sent.name}</Inline> is never told who reported them. We will email you, and you
        will find the outcome under{' '}
        <TextLink to="/standing" onClick={close}>
          Reports and warnings
        </TextLink>
        .
      </chakra.p>
      <DialogActions>
        <Button autoFocus onClick={close}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
