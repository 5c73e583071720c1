import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';

const sections = () => ({
  [t('Before you meet')]: [
    t(
      'Stay in the chat until you trust them. Here you can block and report; in another app we cannot help.',
    ),
    t(
      'Never send money, gift cards or codes, however long you have talked and however good the reason sounds.',
    ),
    t(
      'Choose a busy public place. Use Tell a friend on the date’s card, and agree when you will be in touch.',
    ),
  ],
  [t('On the day')]: [
    t(
      'Get there and home by yourself, with a charged phone. Keep your address to yourself, and your drink in sight.',
    ),
    t(
      'You can leave at any moment, and you owe no reason. If you feel unsafe, ask the staff of the place for help.',
    ),
  ],
  [t('If something went wrong')]: [
    t(
      'In danger, call your local emergency number: 112 across Europe, 911 in the United States and Canada, 999 in the United Kingdom. It was not your fault, and a doctor or a victim support line will help whether or not you go to the police.',
    ),
    t(
      'Report them from the chat, or from the question that Home asks you the day after. That works for 30 days after a match has ended, even if they deleted their profile. They are never told who reported them.',
    ),
  ],
});

export function SafetyPage() {
  return (
    <Page
      title={t('Meeting safely')}
      intro={t('Most dates are just dates. A few habits keep it so.')}
      maxW="narrow"
    >
      <PolicySections sections={sections()} />
    </Page>
  );
}
