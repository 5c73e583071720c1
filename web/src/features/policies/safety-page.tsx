import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';

const SECTIONS = {
  'Before you meet': [
    'Stay in the chat until you trust them. Here you can block and report; in another app we cannot help.',
    'Never send money, gift cards or codes, however long you have talked and however good the reason sounds.',
    'Choose a busy public place. Use Tell a friend on the date’s card, and agree when you will be in touch.',
  ],
  'On the day': [
    'Get there and home by yourself, with a charged phone. Keep your address to yourself, and your drink in sight.',
    'You can leave at any moment, and you owe no reason. If you feel unsafe, ask the staff of the place for help.',
  ],
  'If something went wrong': [
    'In danger, call your local emergency number: 112 across Europe, 911 in the United States and Canada, 999 in the United Kingdom. It was not your fault, and a doctor or a victim support line will help whether or not you go to the police.',
    'Report them from the chat, or from the question that Home asks you the day after. That works for 30 days after a match has ended, even if they deleted their profile. They are never told who reported them.',
  ],
};

export function SafetyPage() {
  return (
    <Page
      title="Meeting safely"
      intro="Most dates are just dates. A few habits keep it so."
      maxW="narrow"
    >
      <PolicySections sections={SECTIONS} />
    </Page>
  );
}
