import { chakra } from '@chakra-ui/react';

/** The row that opens a <details>. End it with a chevron, which turns over when that is open. */
export const Summary = chakra('summary', {
  base: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '3',
    minH: '12',
    cursor: 'pointer',
    listStyleType: 'none',
    '&::-webkit-details-marker': { display: 'none' },
    '& > svg': { flexShrink: 0 },
    '&:is([open] > *) > svg': { rotate: '180deg' },
  },
});
