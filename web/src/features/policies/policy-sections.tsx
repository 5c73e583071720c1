import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Each heading with its paragraphs. */
export function PolicySections({ sections }: { sections: Record<string, ReactNode[]> }) {
  return Object.entries(sections).map(([heading, paragraphs]) => (
    <chakra.section key={heading} display="grid" gap="3" mt="9" overflowWrap="anywhere">
      <chakra.h2 textStyle="section">{heading}</chakra.h2>
      {paragraphs.map((text, at) => (
        <p key={at}>{text}</p>
      ))}
    </chakra.section>
  ));
}
