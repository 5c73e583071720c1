import { chakra } from '@chakra-ui/react';
import { Link } from 'react-router-dom';

const HomeLink = chakra(Link, {
  base: { display: 'flex', alignItems: 'center', gap: '2', minH: '11', textStyle: 'section' },
});

export function Logo() {
  return (
    <HomeLink to="/">
      <chakra.svg viewBox="8 15 48 34" width="8" color="accent" aria-hidden>
        <g fill="none" stroke="currentColor" strokeWidth="3">
          <circle cx="25" cy="32" r="14" />
          <circle cx="39" cy="32" r="14" />
        </g>
        <path d="M32 19.9a14 14 0 0 1 0 24.2 14 14 0 0 1 0-24.2z" fill="currentColor" />
      </chakra.svg>
      Earnest
    </HomeLink>
  );
}
