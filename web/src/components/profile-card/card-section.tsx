import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function CardSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <chakra.h3 mb="3" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h3>
      {children}
    </div>
  );
}
