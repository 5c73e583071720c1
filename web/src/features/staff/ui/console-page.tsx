import { Stack } from '@chakra-ui/react';
import type { ComponentProps } from 'react';
import { Page } from '@/components/ui/page';

/** The tables need the wide column. Widening the token keeps the header and footer in line. */
export function ConsolePage({ children, ...page }: ComponentProps<typeof Page>) {
  return (
    <Page {...page}>
      <style>{':root { --chakra-sizes-page: var(--chakra-sizes-wide) }'}</style>
      <Stack gap="5">{children}</Stack>
    </Page>
  );
}
