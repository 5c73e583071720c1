import { community } from '@shared/community';
import { t } from '@shared/i18n/translate';
import { withoutTrailingSlashes } from '@shared/urls';
import { SELLING_POINTS } from '@/features/landing/landing-copy';
import { fullTitle } from '@/lib/page-title';

export const SITE = withoutTrailingSlashes(import.meta.env.VITE_SITE_URL);

export interface PublicPage {
  path: string;
  title: string;
  description: string;
}

const structuredData = (description: string) => ({
  '@context': 'https://schema.org',
  '@graph': [
    { '@type': 'WebSite', name: community.name, url: `${SITE}/`, description },
    {
      '@type': 'ItemList',
      name: t('Why {site}'),
      itemListElement: SELLING_POINTS.map((point, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: t(point.title),
        description: t(point.description),
      })),
    },
  ],
});

export function PublicHead({ path, title, description }: PublicPage) {
  return (
    <>
      <title>{fullTitle(title)}</title>
      <meta name="description" content={description} />
      <meta name="robots" content="index,follow" />
      <link rel="canonical" href={SITE + path} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={community.name} />
      <meta property="og:title" content={fullTitle(title)} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={SITE + path} />
      <meta property="og:image" content={`${SITE}/social.png`} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:image" content={`${SITE}/social.png`} />
      {path === '/' && (
        <script type="application/ld+json">{JSON.stringify(structuredData(description))}</script>
      )}
    </>
  );
}
