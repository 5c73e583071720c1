import { Box, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { t } from '@shared/i18n/translate';
import { Banner } from './banner';
import { Button } from './button';

export const Spinner = chakra('span', {
  base: {
    display: 'inline-block',
    boxSize: '5',
    flexShrink: 0,
    borderRadius: 'full',
    borderWidth: '2px',
    borderTopColor: 'accent',
    animation: 'spin 0.8s linear infinite',
  },
});

export function Loading({ children = t('Loading…') }: { children?: ReactNode }) {
  return (
    <Flex role="status" justify="center" align="center" gap="3" py="20" color="fg.muted">
      <Spinner />
      {children}
    </Flex>
  );
}

export function Failure({ children, retry }: { children: ReactNode; retry?: () => unknown }) {
  const action = retry && (
    <Button variant="outline" size="sm" onClick={() => void retry()}>
      {t('Try again')}
    </Button>
  );
  return <Banner action={action}>{children}</Banner>;
}

interface EmptyProps {
  icon: ReactNode;
  title: string;
  /** `h1` where this is all that the page shows. */
  level?: 'h1' | 'h2';
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon, title, level = 'h2', children, action }: EmptyProps) {
  return (
    <Flex direction="column" align="center" gap="3" px="4" py="12" textAlign="center">
      <Flex
        boxSize="16"
        align="center"
        justify="center"
        borderRadius="full"
        bg="accent.soft"
        color="accent"
      >
        {icon}
      </Flex>
      <Box as={level} textStyle="section">
        {title}
      </Box>
      {children && (
        <Box maxW="26rem" color="fg.muted">
          {children}
        </Box>
      )}
      {action && <Box mt="2">{action}</Box>}
    </Flex>
  );
}
