import { Box, chakra, Flex, Grid } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/button';
import { Modal } from '@/components/ui/dialog';
import { Failure, Loading } from '@/components/ui/states';
import { useOpenCase } from './use-open-case';

interface Props<Data> {
  title: string;
  query: UseQueryResult<Data>;
  /** For a case that is not kept in the page's address. */
  onClose?: () => void;
  /** Beside the button that closes it. */
  actions?: ReactNode;
  /** Two columns, side by side where there is room. */
  children: (data: Data) => ReactNode;
}

export function CaseDialog<Data>({ title, query, onClose, actions, children }: Props<Data>) {
  const titleId = useId();
  const openCase = useOpenCase();
  const close = onClose ?? openCase.close;
  return (
    <Modal
      aria-labelledby={titleId}
      width="calc(100% - 1rem)"
      maxW="68rem"
      maxH="calc(100dvh - 1rem)"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="lg"
      onClose={close}
    >
      <Flex
        position="sticky"
        top="0"
        zIndex="1"
        align="center"
        ps={{ base: '4', md: '7' }}
        pe="3"
        py="3"
        bg="bg.panel"
        borderBottomWidth="1px"
      >
        <chakra.h2 id={titleId} flex="1" textStyle="section" truncate>
          {title}
        </chakra.h2>
        {actions}
        <Button variant="ghost" size="icon" aria-label="Close" onClick={close}>
          <X />
        </Button>
      </Flex>
      <Box p={{ base: '4', md: '7' }}>
        {query.isPending && <Loading />}
        {query.error && <Failure retry={query.refetch}>{query.error.message}</Failure>}
        {query.data !== undefined && (
          <Grid
            gap="8"
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          >
            {children(query.data)}
          </Grid>
        )}
      </Box>
    </Modal>
  );
}
