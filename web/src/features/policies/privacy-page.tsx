import { BACKUP_DAYS } from '@shared/backups';
import { community } from '@shared/community';
import { msg, t } from '@shared/i18n/translate';
import { PrivacySummary } from '@/components/privacy-summary';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/surfaces';
import { rich } from '@/lib/rich';
import { LegalDisclaimer } from './legal-disclaimer';
import { OPERATOR } from './operator';
import { PolicySections } from './policy-sections';

export const PRIVACY = {
  title: msg('Privacy notice'),
  description: msg(
    'What {site} stores about you, who can see it, and how to download or delete it.',
  ),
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
      'Your email address, and the time and IP address of your last sign-in. Your profile, photos, videos and filters, and a selfie while we verify you. Your likes and their comments, your passes, matches and messages, your dates and what you tell us about them afterwards. A message that you unsend can still be reported for 30 days. The days of your last two visits, and how often you like and are liked, which we use to sort the feed. Reports made by you or about you, what was decided, and our moderators’ notes.',
    ),
    t(
      'If a comment you sent with a like is taken back or replaced, it can also be reported for 30 days, even if you delete your account.',
    ),
    t(
      'We remember that you took back a like, so that the person is not notified twice if you send it again.',
    ),
    t(
      'Until you delete your account, we keep the times of your latest likes and passes, and how many you made on your latest days of use.',
    ),
    t(
      'Your settings and hidden words, the people you block, any trip, and the links you create for a friend. The photos, voice notes and reactions in your chats, and when you read and last typed in each chat. When you joined and were last active, and the day you were let in from a waitlist.',
    ),
    t(
      'For each device where you turn notifications on, the address we send them to, and when we last notified you. Emails to you, until they are sent, or for 30 days after sending fails. A download of your data, for 15 minutes. For about a day, we also keep your sign-in links, counts of your activity to apply our limits, and who you sent the same opening message to. For this, we keep only a scrambled form of that message.',
    ),
    t(
      'Some answers, such as religion, politics and who you are looking for, are sensitive. They are optional, and we store them because you consent when you first save your profile. We record when that was.',
    ),
    t(
      'Your sexual orientation is special-category data, and your own words for your gender can be too. We store them only if you choose to give them. They are shown on your card to signed-in members and to staff, never on a public page, and are not used for filters or matching. Clear an answer to remove it from your profile.',
    ),
    t(
      'When you crop a photo, we keep the whole photo so that you can change the crop later. Other members get only the cropped part. Staff see the whole photo if it may also be on another account.',
    ),
    t(
      'The language you choose, so that we can write to you in it. If you change your email address, we keep the old one for a week, and a scrambled form of it for a year so that blocks and bans still apply.',
    ),
    t(
      'If someone asks us to move your account because its mailbox is lost, we keep the old and the new address until 30 days after the move is finished or stopped. Our log of what staff did keeps the reason and a partly hidden form of the new address.',
    ),
    t(
      'For each person you avoid, a scrambled form of their email address, a partly hidden form for you to recognise, and when you added it. These stay until you remove them or delete your account. So that other people can avoid you too, your account keeps a short scrambled form of every address it has had.',
    ),
    t(
      'A fingerprint of each profile photo, with the time when you first added that photo. It is a short code that lets us notice when another account uses the same picture. It describes the picture as a whole, and we do not use face recognition.',
    ),
    t(
      'If you ask for weekly introductions, we keep who you were introduced to and in which week, so that you are not introduced twice. We forget who it was when either of you deletes their profile. For two weeks, we also keep which announcements you have dismissed.',
    ),
    t(
      'When you sign up for an event, we keep your answer, its time and, to balance the event, your gender if you are not looking for that gender. Only the hosts see who is coming. We delete this 30 days after the event, or with your profile.',
    ),
    t(
      'When you check in at an event, we keep your choices until it closes, and whom you sat with and your private notes for 30 days more. Staff never see your choices or notes.',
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
      'The site’s own files, your sign-in and role, whether we have offered you a passkey, how you sort your feed, and the language that you choose, which is also kept in a cookie.',
    ),
    t(
      'Messages that are not yet sent, and drafts of a message, a reply, your answers and the lists in your profile, until you sign out. The draft of a caption stays until you close the tab.',
    ),
    t(
      'While you sign in or change your email address, it stores any invitation code, a partly hidden form of your email address (or your new address in full), and the page you were going to. It also briefly stores which notification you tapped and when the site last reloaded itself.',
    ),
    t(
      'If you open an event before your profile is ready, it stores which one, so that we can bring you back to it.',
    ),
  ],
  [t('What other members see')]: [
    t(
      'Your name, age, photos, videos and answers, your town, roughly how far away you are, and whether you were here today, this week or this month. Matching rounds your location to about a kilometre, and we remove the location from every photo and video.',
    ),
    t(
      'To someone you block, it looks as if you had deleted your profile. We cannot take back a photo they have already saved.',
    ),
    t(
      'People you avoid are not shown your profile unless you like them. They are not told, and you are not told whether they have an account.',
    ),
    t(
      'At an event, the people you sit with, or the other guests on a list that you join, see your name, age, pronouns and first photo. The hosts see your name, age, photos and tables.',
    ),
    t(
      'If you agree to a date, the other person can give a friend a link that shows its time and place, and your profile name, age and main photo. You are not told. For their safety, the link works until two days after the date, even if you unmatch, block them or delete your profile.',
    ),
    t(
      'If you say that you are home safe, only those who have your own link see it. Your date learns whether you would meet again only if you both say yes. If you tell us that you have met someone, we keep that with your settings, and tell no other member.',
    ),
    t(
      'If we ban someone for a scam, we warn everyone who wrote to them, and keep that warning with the profile’s name for a year. For this we note the name that you had when someone matched with you or sent you a comment, until you delete your profile.',
    ),
  ],
  [t('What staff see')]: [
    t(
      'Admins and moderators may review all data, including chats, and software checks what you write for scams. We log each time staff read a chat, sign in as a member or change something in that member’s account. You can see the list from your Profile page.',
    ),
    t(
      'To spot fake accounts, moderators see whether your last sign-in came from the same network as other accounts, or from another country than your profile, and whether your email address is a throwaway one. No outside service is asked, and these hints never restrict you by themselves.',
    ),
    t(
      'To find fake accounts, software compares your photos, bio, prompt answers and opening lines with those of other accounts. We keep a scrambled form of each longer text for 30 days, with where an opening line was first sent. For up to a year, we note which accounts had the same photo. These notes go 30 days after you delete your account, unless a report about you is open, you are banned, or staff removed that photo.',
    ),
    t(
      'Moderators look at new profiles and new photos. If software finds a sign of a fake account, your profile may be hidden and unable to send likes until a moderator has looked, for at most 72 hours. We tell you when that happens. Only a person can give a warning, a timeout or a ban.',
    ),
  ],
  [t('If you send a complaint')]: [
    rich(
      'We store what you write in a <link>complaint</link>, along with your language and any name and email address you give. Our staff read it, and it is not shown to the person it is about. It is not linked to an account, and is deleted a year after we answer. To limit misuse, we count complaints for about a day, using a scrambled form of the email address and IP address.',
      { link: <TextLink to="/notice" /> },
    ),
  ],
  [t('Downloading or deleting your data')]: [
    t(
      'On the Profile page you can download your data with your photos and videos, or delete your profile or your whole account. Deleting your profile removes it at once, with your media, likes and matches, and hides your messages. Those messages can still be reported for 30 days, and are then permanently deleted. Deleting your account also removes your email address and settings.',
    ),
    t(
      'When you delete a photo, we keep its fingerprint for 30 days, so that you still count as its first owner if you add it again. Deleting your profile deletes your photos’ fingerprints, with two exceptions. If you are banned, we keep them as long as we keep the ban. If staff removed a photo, we keep its fingerprint for three years. Both exceptions end when the ban or the removal is lifted.',
    ),
    t(
      'If a report or flag about you is open, or your profile is on hold or waiting for review, we keep the fingerprints of deleted photos until that ends, and use them only if you are banned.',
    ),
    t(
      'We keep moderation records. The evidence in them is kept for up to a year, or for as long as the law requires. We keep a scrambled form of your email address, which cannot be turned back into the address, for 30 days so that other people’s blocks still apply, or for three years if you are banned.',
    ),
    t(
      'What is deleted stays in our backups for up to {days, plural, one {# day} other {# days}}. So that restoring a backup cannot undo a deletion, a block or a ban, we also keep an encrypted record of such changes for up to 30 days.',
      { days: BACKUP_DAYS },
    ),
  ],
  [t('Who else is involved')]: [
    t(
      '{site} runs on Google’s Firebase and sends email through an email provider. If you turn notifications on, they are encrypted and delivered by your browser’s notification service. When you open the map, your browser loads the map images from a map service. There are no advertisers and no trackers.',
    ),
    ...(community.supporterPlan
      ? [
          t(
            'Payments for a supporter plan are handled by our payment provider, under their own privacy notice. The plan is not linked to your account, and we tell them nothing about your account.',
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
      <LegalDisclaimer />
    </Page>
  );
}
