import { type BoxProps, chakra, Flex, type HTMLChakraProps } from '@chakra-ui/react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';

interface ModalProps extends Omit<HTMLChakraProps<'dialog'>, 'onClose'> {
  /** Escape, or a click outside. */
  onClose: () => void;
}

/** The browser's modal dialog, which traps and restores focus. Open for as long as it is rendered. */
export function Modal({ onClose, ...props }: ModalProps) {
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
      _backdrop={{ bg: '#140e0bb8' }}
      onCancel={(event) => {
        // A file field's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        if (pressedOutside.current && event.target === event.currentTarget) onClose();
      }}
      {...props}
    />
  );
}

interface DialogProps extends Pick<BoxProps, 'maxW' | 'textAlign'> {
  title: ReactNode;
  onClose: () => void;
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
