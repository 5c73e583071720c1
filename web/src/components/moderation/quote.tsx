import { Box, type BoxProps, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { MemberText } from '@/components/ui/member-text';

interface Props extends Omit<BoxProps, 'children'> {
  label: ReactNode;
  children: string;
}

/** Someone's own words, set apart from ours. */
export function Quote({ label, children, ...box }: Props) {
  return (
    <Box px="4" py="3" bg="bg.subtle" borderRadius="md" {...box}>
      <chakra.p mb="0.5" fontSize="xs" fontWeight="semibold" color="fg.muted">
        {label}
      </chakra.p>
      <MemberText>{children}</MemberText>
    </Box>
  );
}
