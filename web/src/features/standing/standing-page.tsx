import { chakra } from '@chakra-ui/react';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { EndedMatches } from './ended-matches';
import { OwnReports } from './own-reports';
import { OwnSanctions } from './own-sanctions';

const intro = (
  <>
    What came of your reports, and anything moderators have decided about you under the{' '}
    <TextLink to="/guidelines">community guidelines</TextLink>.
  </>
);

export function StandingPage() {
  return (
    <Page title="Reports and warnings" intro={intro} maxW="narrow">
      <chakra.h2 textStyle="section" mb="3">
        Your account
      </chakra.h2>
      <OwnSanctions />
      <chakra.h2 textStyle="section" mt="10" mb="3">
        Your reports
      </chakra.h2>
      <OwnReports />
      <EndedMatches />
    </Page>
  );
}
