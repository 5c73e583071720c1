import { PrivacySummary } from '@/components/privacy-summary';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/surfaces';
import { PolicySections } from './policy-sections';

export const PRIVACY = {
  title: 'Privacy notice',
  description: 'What Earnest stores about you, who can see it, and how to take it back.',
};

const SECTIONS = {
  'What we store': [
    'Your email address, and the time and network address of your last sign-in. Your profile, photos, videos and filters, and a selfie while we verify you. Your likes with their comments, your passes, matches and messages, your dates and what you say of them afterwards. A message that you unsend can still be reported for 30 days. The days of your last two visits, and counts of how often you like and are liked, which order the feed. Reports that you make or that concern you, and what was decided, with our moderators’ notes.',
    'Some answers, such as religion, politics and who you are looking for, are sensitive. They are optional, and we store them because you consent when you first save your profile. We record when that was.',
  ],
  'What other members see': [
    'Your name, age, photos, videos and answers, your town, roughly how far away you are, and whether you were here today, this week or this month. Matching rounds your location to about a kilometre, and we remove the location from every photo and video.',
    'Someone you block sees what they would see if you had deleted your profile. We cannot take back a photo that they have saved.',
    'Someone with whom you agree a date can give a friend a link to its time and place, with your first name, age and main photo. You are not told. For their safety it works until two days after the date, even if you unmatch, block or delete your profile.',
  ],
  'What staff see': [
    'Admins and moderators may review all data, including chats, and software checks what you write for scams. Each time they read a chat, sign in as a member or change something there, it is logged, and you can see the list from your Profile page.',
  ],
  'Taking it back': [
    'On the Profile page you can download your data with your photos and videos, or delete your profile or your whole account. Deleting your profile removes it at once, with your media, likes and matches, and hides your messages. Those messages can still be reported for 30 days, and are then purged. Deleting your account also removes your email address and settings.',
    'Moderation records are kept, and the evidence in them for up to a year, or for as long as the law requires. A scrambled form of your address, from which it cannot be read, is kept for 30 days so that other people’s blocks still hold, and under a ban for three years.',
  ],
  'Who else is involved': [
    'Earnest runs on Google’s Firebase and sends mail through a mail provider. If you turn notifications on, they pass encrypted through your browser’s push service. When you open the map, your browser asks a map service for its tiles. There are no advertisers and no trackers, and your browser stores only the site’s own files, your sign-in, your choice of order and your unsent drafts.',
  ],
};

export function PrivacyPage() {
  return (
    <Page title={PRIVACY.title} intro={PRIVACY.description} maxW="narrow">
      <Panel>
        <PrivacySummary />
      </Panel>
      <PolicySections sections={SECTIONS} />
    </Page>
  );
}
