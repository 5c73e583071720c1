import { chakra } from '@chakra-ui/react';
import { Link } from 'react-router-dom';
import { community } from '@shared/community';

const picture = `url(/${community.logo.file}) center/contain no-repeat`;

const HomeLink = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2',
    minH: '11',
    textStyle: 'section',
    _before: {
      content: '""',
      flexShrink: 0,
      boxSize: '8',
      ...(community.logo.tinted ? { bg: 'accent', mask: picture } : { background: picture }),
    },
  },
});

export const Logo = () => <HomeLink to="/">{community.name}</HomeLink>;
