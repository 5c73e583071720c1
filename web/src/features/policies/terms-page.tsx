import { community } from '@shared/community';
import { msg, t } from '@shared/i18n/translate';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { rich } from '@/lib/rich';
import { OPERATOR } from './operator';
import { PolicySections } from './policy-sections';
import { StartingPoint } from './starting-point';

export const TERMS = {
  title: msg('Terms of use'),
  description: msg('What you and {site} can expect of each other.'),
};

const sections = () => ({
  [t('Who we are')]: [
    rich('{site} is run by {operator}, {address}. You can write to us at {email}.', OPERATOR),
    t('These terms hold between you and us whenever you use {site}.'),
  ],
  [t('Who may join')]: [
    rich(
      'You must be 18 or older, have one account, and keep to the <link>community guidelines</link>. Whoever can read your email can sign in as you, so keep it safe.',
      { link: <TextLink to="/guidelines" /> },
    ),
  ],
  [t('What it costs')]: [
    t('Every feature is free, and no place in anyone’s feed is for sale.'),
    ...(community.supporterPlan
      ? [
          t(
            'You can choose to be a supporter. That buys no reach, filter or information. You pay and cancel at our payment provider, and Settings has both links. The plan is not linked to your account, so deleting your account does not cancel it.',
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
      'Software checks what you write for scams and flags it, and a person decides. A moderator may remove something from your profile, keep it out of feeds for up to three days while they look, or give a warning, a timeout or a ban. A removal, warning, timeout or ban comes with its reason, and you can appeal it. An admin may also delete a profile, which cannot be undone.',
    ),
    rich(
      'Anyone, with or without an account, can <link>send us a notice</link> of illegal content or misuse.',
      { link: <TextLink to="/notice" /> },
    ),
  ],
  [t('What we cannot promise')]: [
    rich(
      'We do not check anyone’s identity, age or past. The Verified badge says only that a selfie looked like the profile’s photos. Please read <link>how to meet safely</link>.',
      { link: <TextLink to="/safety" /> },
    ),
    t(
      'We cannot promise a match, or that the site is always up. Nothing here takes away a right that the law gives you.',
    ),
  ],
  [t('Leaving, and changes')]: [
    t(
      'You can download your data and delete your account at any time, on the Profile page. We will tell you before we make an important change to these terms.',
    ),
  ],
});

export function TermsPage() {
  return (
    <Page title={t(TERMS.title)} intro={t(TERMS.description)} maxW="narrow">
      <PolicySections sections={sections()} />
      <StartingPoint />
    </Page>
  );
}
