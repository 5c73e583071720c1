import { chakra, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/surfaces';
import { formatCount } from '@/lib/format';

export function HomeCard({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Panel
      as="section"
      aria-label={title}
      display="flex"
      flexDirection="column"
      justifyContent="space-between"
      gap="5"
    >
      <chakra.h2 textStyle="card">{title}</chakra.h2>
      {children}
    </Panel>
  );
}

/** Large figures by label. Undefined is still loading. */
export function Figures({ figures }: { figures: Record<string, number | undefined> }) {
  return (
    <Grid as="dl" autoFlow="column" autoColumns="1fr" gap="4">
      {Object.entries(figures).map(([label, value]) => (
        <chakra.div
          key={label}
          display="flex"
          flexDirection="column-reverse"
          justifyContent="flex-end"
        >
          <chakra.dt fontSize="sm" lineHeight="1.3" color="fg.muted" overflowWrap="anywhere">
            {label}
          </chakra.dt>
          <chakra.dd textStyle="title">{value === undefined ? '–' : formatCount(value)}</chakra.dd>
        </chakra.div>
      ))}
    </Grid>
  );
}
