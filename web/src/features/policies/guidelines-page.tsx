import { msg, t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { LegalDisclaimer } from './legal-disclaimer';
import { PolicySections } from './policy-sections';

export const GUIDELINES = {
  title: msg('Community guidelines'),
  description: msg(
    'What we expect from everyone on {site}, and what happens when someone breaks the rules.',
  ),
};

const sections = () => ({
  [t('Be yourself')]: [
    t(
      'You must be 18 or older. Use recent photos of yourself, your real age, and one account. Say honestly what you are here for: casual is as welcome as serious.',
    ),
  ],
  [t('Be kind')]: [
    t(
      'No harassment, threats or hate. Take no for an answer, and treat silence as a no. Keep nudity and violence out of profiles, and send nothing sexual unless it is clearly wanted.',
    ),
  ],
  [t('Keep money out of it')]: [
    t(
      'Never ask for money, gift cards or investments, and never send them to someone you met here. No advertising, and no pasting the same message to many people.',
    ),
  ],
  [t('Respect privacy')]: [
    t(
      'Keep what someone tells or shows you private. Meet in a public place the first time, and tell a friend where you are.',
    ),
  ],
  [t('When something is wrong')]: [
    t(
      'Report a profile, a photo or a message from the person’s profile or your chat. A person reads every report, you see the outcome, and the other member never learns who reported them. If you are in danger, call your local emergency number first.',
    ),
    t(
      'A moderator may remove something from a profile, or give a warning, a timeout or a ban. We always give the reason, and you can appeal. If we made a mistake, we reverse the decision and restore everything it took away. While reviewing an account, a moderator may hide its profile from feeds for up to three days. Nobody is ever hidden in secret, and none of this happens automatically, however many reports there are.',
    ),
  ],
});

export function GuidelinesPage() {
  return (
    <Page title={t(GUIDELINES.title)} intro={t(GUIDELINES.description)} maxW="narrow">
      <PolicySections sections={sections()} />
      <LegalDisclaimer />
    </Page>
  );
}
