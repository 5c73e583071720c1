import { Box, type BoxProps, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { usePageTitle } from '@/lib/page-title';
import { Column } from './surfaces';

interface Props extends Omit<BoxProps, 'title'> {
  /** The heading, and the title of the browser's tab. */
  title: string;
  /** Keeps the heading for screen readers only, where the content speaks for itself. */
  hideTitle?: boolean;
  intro?: ReactNode;
  actions?: ReactNode;
}

/** A screen's column and heading. `maxW` is `narrow`, `page` or `wide`. */
export function Page({ title, hideTitle, intro, actions, children, ...box }: Props) {
  usePageTitle(title);
  return (
    <Column py={{ base: '6', md: '10' }} {...box}>
      {hideTitle ? (
        <chakra.h1 srOnly>{title}</chakra.h1>
      ) : (
        <Box mb={{ base: '6', md: '8' }}>
          <Flex align="center" justify="space-between" gap="3" wrap="wrap">
            <chakra.h1 textStyle="title">{title}</chakra.h1>
            {actions}
          </Flex>
          {intro && (
            <Box mt="2" maxW="narrow" color="fg.muted" fontSize="lg">
              {intro}
            </Box>
          )}
        </Box>
      )}
      {children}
    </Column>
  );
}
