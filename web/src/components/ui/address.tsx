import { chakra } from '@chakra-ui/react';

/** An email address within a sentence, which may run the other way. */
export const Address = chakra(
  'bdi',
  { base: { display: 'inline-block', color: 'fg', fontWeight: 'bold', overflowWrap: 'anywhere' } },
  { defaultProps: { dir: 'ltr' } },
);
