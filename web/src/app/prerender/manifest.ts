import { community } from '@shared/community';
import { directionOf } from '@shared/i18n/languages';
import { currentLanguage, ownWords, t } from '@shared/i18n/translate';

const icon = (size: number) => ({
  src: `/icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
});

export const manifest = () => ({
  id: '/',
  name: community.name,
  short_name: community.name,
  description: ownWords(community.tagline),
  lang: currentLanguage(),
  dir: directionOf(currentLanguage()),
  start_url: '/',
  scope: '/',
  display: 'standalone',
  background_color: community.colours.light.page,
  theme_color: community.colours.light.page,
  icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
  shortcuts: [
    { name: t('Feed'), url: '/feed' },
    { name: t('Messages'), url: '/messages' },
  ],
});
