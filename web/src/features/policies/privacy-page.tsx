import { community } from '@shared/community';
import { msg, t } from '@shared/i18n/translate';
import { PrivacySummary } from '@/components/privacy-summary';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/surfaces';
import { rich } from '@/lib/rich';
import { OPERATOR } from './operator';
import { PolicySections } from './policy-sections';
import { StartingPoint } from './starting-point';

export const PRIVACY = {
  title: msg('Privacy notice'),
  description: msg('What {site} stores about you, who can see it, and how to take it back.'),
};

const sections = () => ({
  [t('Who is responsible')]: [
    rich('{site} is run by {operator}, {address}. You can write to us at {email}.', OPERATOR),
    t(
      'You can ask us to show, correct or delete what we hold about you, and you can complain to your data protection authority.',
    ),
  ],
  [t('What we store')]: [
    t(
      'Your email address, and the time and network address of your last sign-in. Your profile, photos, videos and filters, and a selfie while we verify you. Your likes with their comments, your passes, matches and messages, your dates and what you say of them afterwards. A message that you unsend can still be reported for 30 days. The days of your last two visits, and counts of how often you like and are liked, which order the feed. Reports that you make or that concern you, and what was decided, with our moderators’ notes.',
    ),
    t(
      'A like’s comment that is taken back or replaced can also be reported for 30 days, even if you delete your account.',
    ),
    t(
      'Your settings and hidden words, your blocks, any trip, and the links that you make for a friend. The photos, voice notes and reactions in your chats, and when you read and last typed there. When you joined and were last active, and the day on which you were let in from a waitlist.',
    ),
    t(
      'The push address of each device on which you turn notifications on, and when we last notified you. Mail to you, until it is sent or for 30 days after it has failed. A download of your data, for 15 minutes. For about a day, your sign-in links, counts of your use against our limits, and whom you sent the same opening words, with only a scrambled form of those words.',
    ),
    t(
      'Some answers, such as religion, politics and who you are looking for, are sensitive. They are optional, and we store them because you consent when you first save your profile. We record when that was.',
    ),
    t(
      'The language that you choose, so that we write to you in it. If you change your email address, we keep the former one for a week, and a scrambled form of it for a year so that blocks and bans still hold.',
    ),
    t(
      'A fingerprint of each profile photo, with the time when you first added that photo. It is a short code that lets us notice when another account uses the same picture. It describes the picture as a whole, and we do not use face recognition.',
    ),
    t(
      'If you add a passkey, we keep its public key and when it was added and last used, but never your fingerprint or face.',
    ),
    t(
      'If you invite people, we keep only a count, and not who invited whom. If you are on a waitlist, we keep your account and any profile that you make, and other members do not see it until you are let in.',
    ),
  ],
  [t('What your browser stores')]: [
    t(
      'The site’s own files, your sign-in and role, whether we have offered you a passkey, your choice of order, and the language that you choose, which is also kept in a cookie.',
    ),
    t(
      'Messages that are not yet sent, and drafts of a message, a reply, your answers and the lists in your profile, until you sign out. The draft of a caption stays until you close the tab.',
    ),
    t(
      'While you sign in or change your address: an invitation’s code, a masked form of your email address or the new one in full, and the page that you were going to. For a moment, also which notification you tapped and when the site last reloaded itself.',
    ),
  ],
  [t('What other members see')]: [
    t(
      'Your name, age, photos, videos and answers, your town, roughly how far away you are, and whether you were here today, this week or this month. Matching rounds your location to about a kilometre, and we remove the location from every photo and video.',
    ),
    t(
      'Someone you block sees what they would see if you had deleted your profile. We cannot take back a photo that they have saved.',
    ),
    t(
      'Someone with whom you agree a date can give a friend a link to its time and place, with the name on your profile, your age and main photo. You are not told. For their safety it works until two days after the date, even if you unmatch, block or delete your profile.',
    ),
    t(
      'If we ban someone for a scam, we warn everyone who wrote to them, and keep that warning with the profile’s name for a year. For this we note the name that you had when someone matched with you or sent you a comment, until you delete your profile.',
    ),
  ],
  [t('What staff see')]: [
    t(
      'Admins and moderators may review all data, including chats, and software checks what you write for scams. Each time they read a chat, sign in as a member or change something there, it is logged, and you can see the list from your Profile page.',
    ),
    t(
      'To spot fake accounts, moderators see whether your last sign-in came from the same network as other accounts, or from another country than your profile, and whether your email address is a throwaway one. No outside service is asked, and these hints never restrict you by themselves.',
    ),
  ],
  [t('If you send a notice')]: [
    rich(
      'We store what you write in a <link>notice</link>, with your language and any name and email address that you give. Our staff read it, and the person it concerns is not shown it. It is not linked to an account, and is deleted a year after we answer. To limit misuse, we count notices by a scrambled form of the email and network address for about a day.',
      { link: <TextLink to="/notice" /> },
    ),
  ],
  [t('Taking it back')]: [
    t(
      'On the Profile page you can download your data with your photos and videos, or delete your profile or your whole account. Deleting your profile removes it at once, with your media, likes and matches, and hides your messages. Those messages can still be reported for 30 days, and are then purged. Deleting your account also removes your email address and settings.',
    ),
    t(
      'When you delete a photo, we keep its fingerprint for 30 days, so that you still count as its first owner if you add it again. Deleting your profile deletes your photos’ fingerprints, with two exceptions. If you are banned, we keep them as long as we keep the ban. If staff removed a photo, we keep its fingerprint for three years. Both exceptions end when the ban or the removal is lifted.',
    ),
    t(
      'Moderation records are kept, and the evidence in them for up to a year, or for as long as the law requires. A scrambled form of your address, from which it cannot be read, is kept for 30 days so that other people’s blocks still hold, and under a ban for three years.',
    ),
  ],
  [t('Who else is involved')]: [
    t(
      '{site} runs on Google’s Firebase and sends mail through a mail provider. If you turn notifications on, they pass encrypted through your browser’s push service. When you open the map, your browser asks a map service for its tiles. There are no advertisers and no trackers.',
    ),
    ...(community.supporterPlan
      ? [
          t(
            'A supporter plan is paid at our payment provider, under their own privacy notice. It is not linked to your account, and we tell them nothing about it.',
          ),
        ]
      : []),
  ],
});

export function PrivacyPage() {
  return (
    <Page title={t(PRIVACY.title)} intro={t(PRIVACY.description)} maxW="narrow">
      <Panel>
        <PrivacySummary />
      </Panel>
      <PolicySections sections={sections()} />
      <StartingPoint />
    </Page>
  );
}
