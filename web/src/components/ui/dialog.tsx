import { chakra, Flex, type HTMLChakraProps } from '@chakra-ui/react';
import { type ReactNode, useContext, useId, useLayoutEffect, useRef } from 'react';
import { useClosedByBack } from '@/lib/closed-by-back';
import { confirmLeaving, heldWorks, type Work } from '@/lib/unsaved-registry';
import { EnclosingDialog, useUnsavedWork } from '@/lib/unsaved-work';
import { SCRIM } from '@/theme/tokens';

interface ModalProps extends Omit<HTMLChakraProps<'dialog'>, 'onClose'> {
  /** Escape, or a click outside. */
  onClose: () => void;
  /** The dialog holds work, which it asks about before closing. See `useUnsavedWork`. */
  isUnsaved?: boolean;
  /** Tried before a link or Back takes the dialog away. */
  save?: Work['save'];
}

/** Closes at once, unless that would lose something. Closing means cancelling, so it saves nothing. */
export function closeOrAsk(dialog: string | undefined, close: () => void): void {
  const works = heldWorks().filter(
    ({ heldBy }) => typeof heldBy === 'object' && heldBy.dialog === dialog,
  );
  if (works.length === 0) close();
  else void confirmLeaving(works, { savesFirst: false }).then((mayLeave) => mayLeave && close());
}

function UnsavedContent({ save }: Pick<Work, 'save'>) {
  useUnsavedWork(true, { save });
  return null;
}

function ClosedByBack({ close }: { close: () => void }) {
  useClosedByBack(close);
  return null;
}

/** The browser's modal dialog, which traps and restores focus. Open for as long as it is rendered. */
export function Modal({ onClose, isUnsaved, save, children, ...props }: ModalProps) {
  const id = useId();
  const isOverAnother = useContext(EnclosingDialog) !== undefined;
  const ref = useRef<HTMLDialogElement>(null);
  // A drag that starts on the content, such as selecting text, may end outside it.
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <chakra.dialog
      ref={ref}
      m="auto"
      color="fg"
      animation="arrive 0.18s ease-out"
      _backdrop={{ bg: `${SCRIM}b8` }}
      onCancel={(event) => {
        // A file field's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        event.stopPropagation();
        if (event.cancelable) closeOrAsk(id, onClose);
      }}
      // A browser lets a page refuse only one Escape in a row, and closes the dialog at the next.
      onClose={({ target, currentTarget: dialog }) => {
        if (target !== dialog || dialog.open || !dialog.isConnected) return;
        dialog.showModal();
        closeOrAsk(id, onClose);
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        if (pressedOutside.current && event.target === event.currentTarget) closeOrAsk(id, onClose);
      }}
      {...props}
    >
      <EnclosingDialog value={id}>
        {isUnsaved && <UnsavedContent save={save} />}
        {isOverAnother && <ClosedByBack close={() => closeOrAsk(id, onClose)} />}
        {children}
      </EnclosingDialog>
    </chakra.dialog>
  );
}

interface DialogProps extends Pick<
  ModalProps,
  'maxW' | 'textAlign' | 'onClose' | 'onKeyDown' | 'isUnsaved' | 'save'
> {
  title: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, children, maxW = '28rem', ...modal }: DialogProps) {
  const titleId = useId();
  return (
    <Modal
      aria-labelledby={titleId}
      width="calc(100% - 32px)"
      maxW={maxW}
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="xl"
      {...modal}
    >
      <Flex direction="column" gap="4" p={{ base: '5', md: '7' }}>
        <chakra.h2 id={titleId} textStyle="section">
          {title}
        </chakra.h2>
        {children}
      </Flex>
    </Modal>
  );
}

export const DialogActions = chakra('div', {
  base: { display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: '2', mt: '2' },
});
