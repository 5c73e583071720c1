import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props extends BoxProps {
  tone?: 'danger' | 'warning' | 'success' | 'accent';
  /** A button or link at the end. */
  action?: ReactNode;
}

/** A message in a tinted box. Screen readers announce a `danger` one at once. */
export function Banner({ tone = 'danger', action, children, ...box }: Props) {
  return (
    <Box
      role={tone === 'danger' ? 'alert' : 'status'}
      display="flex"
      flexWrap="wrap"
      alignItems="center"
      gap="3"
      px="4"
      py="3"
      borderRadius="md"
      bg={`${tone}.soft`}
      color={tone === 'accent' ? 'fg' : tone}
      {...box}
    >
      <Box flex="1 1 14rem" minW={0} overflowWrap="anywhere">
        {children}
      </Box>
      {action}
    </Box>
  );
}
