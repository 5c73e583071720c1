import { chakra } from '@chakra-ui/react';
import { NavLink } from 'react-router-dom';
import { t } from '@shared/i18n/translate';

const PageLink = chakra(NavLink, {
  base: {
    flex: '1 1 6rem',
    display: 'grid',
    placeItems: 'center',
    minH: '11',
    px: '3',
    borderRadius: 'xl',
    fontSize: 'sm',
    fontWeight: 'semibold',
    textAlign: 'center',
    color: 'fg.muted',
    _currentPage: { bg: 'bg.panel', color: 'fg', boxShadow: '0 0 0 1px {colors.border}' },
  },
});

export function PageSwitch() {
  return (
    <chakra.nav
      aria-label={t('Profile pages')}
      display="flex"
      flexWrap="wrap"
      p="1"
      bg="bg.subtle"
      borderRadius="xl"
    >
      <PageLink to="/profile" end>
        {t('About me')}
      </PageLink>
      <PageLink to="/profile/filters">{t('Who I want to see')}</PageLink>
    </chakra.nav>
  );
}
