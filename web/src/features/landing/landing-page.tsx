import { Box, chakra } from '@chakra-ui/react';
import { community } from '@shared/community';
import { ownWords, t } from '@shared/i18n/translate';
import { PrivacySummary } from '@/components/privacy-summary';
import { SupporterPlan } from '@/components/supporter-plan';
import { TextLink } from '@/components/ui/button';
import { Column } from '@/components/ui/surfaces';
import { usePageTitle } from '@/lib/page-title';
import { landingTitle, SELLING_POINTS } from './landing-copy';
import { SignInCard } from './sign-in-card';

function Hero() {
  const [, opening, accented] = /^([^,،]*[,،]?) ?(.*)/.exec(ownWords(community.tagline)) ?? [];
  return (
    <Column
      display="grid"
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: '1.25fr 1fr' }}
      alignItems="center"
      gap={{ base: '7', md: '14' }}
      pt={{ base: '8', md: '14' }}
      pb={{ base: '14', md: '20' }}
    >
      <div>
        <chakra.p textStyle="eyebrow" color="accent">
          {t('For adults who mean it')}
        </chakra.p>
        <chakra.h1 mt="3" textStyle="hero">
          {opening}{' '}
          <chakra.span color="accent" display={{ base: 'block', md: 'inline' }}>
            {accented}
          </chakra.span>
        </chakra.h1>
        <chakra.p mt="5" maxW="32rem" fontSize="lg" color="fg.muted">
          {t(
            'From casual dates to long-term love and the golden years. Matching starts with the people who liked you, is tailored to your intent and honours your dealbreakers. No dark patterns, no paywall traps.',
          )}
        </chakra.p>
      </div>
      <div>
        <chakra.img
          src="/hero.svg"
          fetchPriority="high"
          alt=""
          htmlWidth={720}
          htmlHeight={330}
          display="block"
          width="full"
          px="4"
        />
        <SignInCard />
      </div>
    </Column>
  );
}

// One style for the whole list: each styled element adds to the time that hydration takes.
const cards = {
  display: 'grid',
  gridTemplateColumns: { sm: '1fr 1fr', lg: 'repeat(4, 1fr)' },
  gap: '4',
  mt: '9',
  '& li': { p: '6', bg: 'bg.panel', borderRadius: 'lg' },
  '& svg': { color: 'accent' },
  '& h3': { mt: '4', textStyle: 'card' },
  '& p': { mt: '2', fontSize: 'sm', color: 'fg.muted' },
};

function SellingPoints() {
  return (
    <Box as="section" bg="bg.subtle" py={{ base: '14', md: '20' }}>
      <Column>
        <chakra.h2 textStyle="title" maxW="30rem">
          {t('Made for meeting people, not for scrolling.')}
        </chakra.h2>
        <chakra.ul css={cards}>
          {SELLING_POINTS.map(({ title, description, Icon }, at) => (
            <li key={at}>
              <Icon size={26} strokeWidth={1.6} />
              <h3>{t(title)}</h3>
              <p>{t(description)}</p>
            </li>
          ))}
        </chakra.ul>
        <SupporterPlan mt="4" />
      </Column>
    </Box>
  );
}

export function LandingPage() {
  usePageTitle(landingTitle());
  return (
    <>
      <Hero />
      <SellingPoints />
      <Column
        as="section"
        display="grid"
        gridTemplateColumns={{ md: '1fr 1.6fr' }}
        gap="6"
        pt={{ base: '14', md: '20' }}
        pb="8"
      >
        <div>
          <chakra.h2 textStyle="title">{t('Privacy notice')}</chakra.h2>
          <TextLink to="/privacy" display="inline-block" py="3">
            {t('Read the whole privacy notice')}
          </TextLink>
        </div>
        <PrivacySummary />
      </Column>
    </>
  );
}
