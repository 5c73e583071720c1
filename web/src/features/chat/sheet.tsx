import { Stack } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/dialog';

export const SHEET_ROW = {
  variant: 'ghost',
  justifyContent: 'flex-start',
  gap: '3',
  minH: '12',
  px: '3',
  borderRadius: 'md',
  textAlign: 'start',
} as const;

/** A few choices, under the thumb on a phone. */
export function Sheet({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose: () => void;
  children: ReactNode;
}) {
  return (
    <Modal
      aria-label={label}
      width="calc(100% - 16px)"
      maxW="24rem"
      mb={{ base: 'max(8px, env(safe-area-inset-bottom))', md: 'auto' }}
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="xl"
      onClose={onClose}
    >
      <Stack gap="0" p="3" css={{ '& svg': { color: 'accent' } }}>
        {children}
        <Button {...SHEET_ROW} onClick={onClose}>
          <X /> {t('Close')}
        </Button>
      </Stack>
    </Modal>
  );
}
