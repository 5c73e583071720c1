import { Box } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from './banner';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';

interface Props {
  title: ReactNode;
  children?: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  /** The dialog closes when this succeeds, and shows the error when it does not. */
  onConfirm: () => unknown;
  onClose: () => void;
  /** Something has been typed or picked in it. */
  isUnsaved?: boolean;
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog(props: Props) {
  const { title, children, confirmLabel, cancelLabel = t('Cancel'), onConfirm, onClose } = props;
  const confirm = useMutation({ mutationFn: async () => await onConfirm(), onSuccess: onClose });
  return (
    <Dialog title={title} isUnsaved={props.isUnsaved} onClose={onClose}>
      {children && <Box color="fg.muted">{children}</Box>}
      {confirm.error && <Banner>{confirm.error.message}</Banner>}
      <DialogActions>
        <Button variant="ghost" onClick={onClose}>
          {cancelLabel}
        </Button>
        <Button disabled={confirm.isPending} onClick={() => confirm.mutate()}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
