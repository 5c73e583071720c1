import { community } from '@shared/community';
import { msg, t } from '@shared/i18n/translate';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { rich } from '@/lib/rich';
import { LegalDisclaimer } from './legal-disclaimer';
import { OPERATOR } from './operator';
import { PolicySections } from './policy-sections';

export const TERMS = {
  title: msg('Terms of use'),
  description: msg('What you and {site} can expect of each other.'),
};

const sections = () => ({
  [t('Who we are')]: [
    rich('{site} is run by {operator}, {address}. You can write to us at {email}.', OPERATOR),
    t('These terms apply between you and us whenever you use {site}.'),
  ],
  [t('Who may join')]: [
    rich(
      'You must be 18 or older, have only one account, and follow the <link>community guidelines</link>. Anyone who can read your email can sign in as you, so keep your email account secure.',
      { link: <TextLink to="/guidelines" /> },
    ),
  ],
  [t('What it costs')]: [
    t('Every feature is free, and no place in anyone’s feed is for sale.'),
    ...(community.supporterPlan
      ? [
          t(
            'You can choose to be a supporter. This gives you no extra visibility, filters or information. You pay and cancel through our payment provider, using the links in Settings. The plan is not linked to your account, so deleting your account does not cancel it.',
          ),
        ]
      : []),
  ],
  [t('What you post')]: [
    rich(
      'Your words, photos and videos stay yours. Post only what you have the right to post. You allow us to store, resize and show it in order to run {site}, as the <link>privacy notice</link> describes.',
      { link: <TextLink to="/privacy" /> },
    ),
  ],
  [t('How we moderate')]: [
    t(
      'Software checks what you write and flags possible scams, and a person then decides what to do. A moderator may remove something from your profile, hide your profile from feeds for up to three days during a review, or give a warning, a timeout or a ban. We give the reason for every removal, warning, timeout or ban, and you can appeal it. An admin may also delete a profile, which cannot be undone.',
    ),
    rich(
      'Anyone, with or without an account, can <link>send us a complaint</link> about illegal content or misuse.',
      { link: <TextLink to="/notice" /> },
    ),
  ],
  [t('What we cannot promise')]: [
    rich(
      'We do not check anyone’s identity, age or background. The Verified badge only means that a selfie looked like the profile’s photos. Please read <link>how to meet safely</link>.',
      { link: <TextLink to="/safety" /> },
    ),
    t(
      'We cannot promise you a match, or that the site will always be available. Nothing in these terms takes away your legal rights.',
    ),
  ],
  [t('Leaving, and changes to these terms')]: [
    t(
      'You can download your data and delete your account at any time, on the Profile page. We will tell you before we make an important change to these terms.',
    ),
  ],
});

export function TermsPage() {
  return (
    <Page title={t(TERMS.title)} intro={t(TERMS.description)} maxW="narrow">
      <PolicySections sections={sections()} />
      <LegalDisclaimer />
    </Page>
  );
}
