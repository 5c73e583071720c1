import {
  CircleDot,
  Heart,
  type LucideIcon,
  MailCheck,
  MapPinned,
  Scale,
  ShieldCheck,
  SlidersHorizontal,
  Tag,
} from 'lucide-react';
import { community } from '@shared/community';
import { msg, ownWords } from '@shared/i18n/translate';

/** The tagline as a page's title. */
export const landingTitle = () => ownWords(community.tagline).replace(/\.$/, '');

export const LANDING_DESCRIPTION = msg(
  'Say what you are looking for, see people who liked you first, and see how many people each filter hides. For adults, from casual dating to long-term and golden-years dating.',
);

export const SELLING_POINTS: { title: string; description: string; Icon: LucideIcon }[] = [
  {
    Icon: Heart,
    title: msg('Likes-first matching'),
    description: msg(
      'People who already liked you are shown first. No guessing, and no paying to see.',
    ),
  },
  {
    Icon: SlidersHorizontal,
    title: msg('Filters that follow your intent'),
    description: msg(
      'Just a few filters for something casual, or every dealbreaker if you want a life partner.',
    ),
  },
  {
    Icon: CircleDot,
    title: msg('Transparent filters'),
    description: msg(
      'Stricter filters shrink your dating circle, and we show you the impact of each.',
    ),
  },
  {
    Icon: ShieldCheck,
    title: msg('Safety and respect'),
    description: msg(
      'Report a fake profile or a hateful chat, and see what the moderators decided.',
    ),
  },
  {
    Icon: Scale,
    title: msg('Moderation that explains itself'),
    description: msg(
      'Warnings and bans are explained with a reason, and lifted if we made a mistake.',
    ),
  },
  {
    Icon: Tag,
    title: msg('Fair, transparent pricing'),
    description: community.supporterPlan
      ? msg('Every feature is free. Supporting us is optional and gives you no advantage.')
      : msg('Every feature is free. No subscription, no boosts and no dark patterns.'),
  },
  {
    Icon: MapPinned,
    title: msg('You choose where you date'),
    description: msg('Local, travelling, or moving abroad: you set your own dating location.'),
  },
  {
    Icon: MailCheck,
    title: msg('No password'),
    description: msg(
      'Sign in with a one-time link by email. Nothing to remember, and nothing to leak.',
    ),
  },
];
