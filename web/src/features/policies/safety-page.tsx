import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';

const sections = () => ({
  [t('Before you meet')]: [
    t(
      'Stay in the chat until you trust them. Here you can block and report them, but we cannot help you in another app.',
    ),
    t(
      'Never send money, gift cards or codes, however long you have talked and however good the reason sounds.',
    ),
    t(
      'Choose a busy public place. Tap “Tell a friend” on the date in your chat, and agree when you will check in with your friend.',
    ),
  ],
  [t('On the day')]: [
    t(
      'Make your own way there and back, and charge your phone. Keep your home address private, and keep an eye on your drink.',
    ),
    t(
      'You can leave at any time, and you do not have to give a reason. If you feel unsafe, ask the staff there for help.',
    ),
  ],
  [t('If something went wrong')]: [
    t(
      'If you are in danger, call your local emergency number: 112 across Europe, 911 in the United States and Canada, 999 in the United Kingdom. It was not your fault, and a doctor or a victim support line will help whether or not you go to the police.',
    ),
    t(
      'Report them from the chat, or from your home page when we ask how the date went the next day. You can do this for 30 days after a match ends, even if they deleted their profile. They are never told who reported them.',
    ),
  ],
});

export function SafetyPage() {
  return (
    <Page
      title={t('Meeting safely')}
      intro={t('Most dates are perfectly safe. A few simple habits help keep it that way.')}
      maxW="narrow"
    >
      <PolicySections sections={sections()} />
    </Page>
  );
}
