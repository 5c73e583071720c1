import { chakra } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { rich } from '@/lib/rich';
import { EndedMatches } from './ended-matches';
import { FraudWarnings } from './fraud-warnings';
import { OwnReports } from './own-reports';
import { OwnSanctions } from './own-sanctions';

export function StandingPage() {
  const intro = rich(
    'What happened with your reports, and any decisions moderators have made about you under the <link>community guidelines</link>.',
    { link: <TextLink to="/guidelines" /> },
  );
  return (
    <Page title={t('Reports and warnings')} intro={intro} maxW="narrow">
      <FraudWarnings />
      <chakra.h2 textStyle="section" mb="3">
        {t('Your account')}
      </chakra.h2>
      <OwnSanctions />
      <chakra.h2 textStyle="section" mt="10" mb="3">
        {t('Your reports')}
      </chakra.h2>
      <OwnReports />
      <EndedMatches />
    </Page>
  );
}
