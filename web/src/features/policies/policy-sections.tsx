import { chakra } from '@chakra-ui/react';

/** Each heading with its paragraphs. */
export function PolicySections({ sections }: { sections: Record<string, string[]> }) {
  return Object.entries(sections).map(([heading, paragraphs]) => (
    <chakra.section key={heading} display="grid" gap="3" mt="9">
      <chakra.h2 textStyle="section">{heading}</chakra.h2>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </chakra.section>
  ));
}
