import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/surfaces';

export function SettingsSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Panel as="section" aria-label={title} display="flex" flexDirection="column" gap="5">
      <chakra.h2 textStyle="section">{title}</chakra.h2>
      {children}
    </Panel>
  );
}
