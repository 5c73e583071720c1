import { chakra } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/surfaces';
import { rich } from '@/lib/rich';
import { OPERATOR } from './operator';
import { PolicySections } from './policy-sections';

const sections = () => ({
  [t('Illegal content or misuse')]: [
    rich(
      'If someone uses your photo, if a member is under 18, or if anything else here breaks the law, <link>send us a complaint</link>. You do not need an account.',
      { link: <TextLink to="/notice" /> },
    ),
  ],
  [t('If you are a member')]: [
    t(
      'Report someone from their profile or your chat, so that our moderators get the evidence. You can download or delete your data on the Profile page.',
    ),
  ],
});

export function ContactPage() {
  return (
    <Page title={t('Contact')} intro={t('Who runs {site}, and how to reach them.')} maxW="narrow">
      <Panel as="address" display="grid" gap="2" fontStyle="normal" overflowWrap="anywhere">
        <chakra.p fontWeight="semibold">{OPERATOR.operator}</chakra.p>
        <chakra.p whiteSpace="pre-line">{OPERATOR.address}</chakra.p>
        <p>{OPERATOR.email}</p>
      </Panel>
      <PolicySections sections={sections()} />
    </Page>
  );
}
