import { msg, t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';
import { StartingPoint } from './starting-point';

export const GUIDELINES = {
  title: msg('Community guidelines'),
  description: msg('What we ask of everyone on {site}, and what happens when someone falls short.'),
};

const sections = () => ({
  [t('Be yourself')]: [
    t(
      'You must be 18 or older. Use recent photos of yourself, your real age, and one account. Say honestly what you are here for: casual is as welcome as serious.',
    ),
  ],
  [t('Be kind')]: [
    t(
      'No harassment, threats or hate. Take no for an answer, and take silence for one too. Keep nudity and violence out of profiles, and send nothing sexual unless it is clearly wanted.',
    ),
  ],
  [t('Keep money out of it')]: [
    t(
      'Never ask for money, gift cards or investments, and never send them to someone you met here. No advertising, and no pasting the same message to many people.',
    ),
  ],
  [t('Respect privacy')]: [
    t(
      'What someone tells or shows you stays with you. Meet in a public place the first time, and tell a friend where you are.',
    ),
  ],
  [t('When something is wrong')]: [
    t(
      'Report a profile, a photo or a message from the card or the chat. A person reads every report, you see the outcome, and the other member never learns who reported them. If you are in danger, call your local emergency number first.',
    ),
    t(
      'A moderator may remove one thing from a profile, or give a warning, a timeout or a ban. Each comes with its reason, and you can appeal it: if we made a mistake we lift it, and what it took comes back whole. While they look, they may keep a profile out of feeds for up to three days. Nobody is ever hidden in secret, and no number of reports does any of this by itself.',
    ),
  ],
});

export function GuidelinesPage() {
  return (
    <Page title={t(GUIDELINES.title)} intro={t(GUIDELINES.description)} maxW="narrow">
      <PolicySections sections={sections()} />
      <StartingPoint />
    </Page>
  );
}
