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

export const LANDING = {
  title: 'Intent-driven dating without the noise',
  description:
    'Say what you are here for, see first the people who liked you, and see what each filter ' +
    'costs. For adults, from casual dating to long-term and golden-years dating.',
};

export const SELLING_POINTS: { title: string; description: string; Icon: LucideIcon }[] = [
  {
    Icon: Heart,
    title: 'Likes-first matching',
    description: 'People who already liked you are shown first. No guessing, and no paying to see.',
  },
  {
    Icon: SlidersHorizontal,
    title: 'Depth that follows your intent',
    description: 'A few filters for something casual. Every dealbreaker for a life together.',
  },
  {
    Icon: CircleDot,
    title: 'Transparent filters',
    description: 'Stricter filters shrink your dating circle, and we show you the impact of each.',
  },
  {
    Icon: ShieldCheck,
    title: 'Safety and respect',
    description: 'Report a fake profile or a hateful chat, and see what the moderators decided.',
  },
  {
    Icon: Scale,
    title: 'Moderation with reasons',
    description: 'Warnings and bans are explained with a reason, and lifted if we made a mistake.',
  },
  {
    Icon: Tag,
    title: 'Fair, transparent pricing',
    description: 'Every feature is free. No subscription, no boosts and no dark patterns.',
  },
  {
    Icon: MapPinned,
    title: 'You choose where you date',
    description: 'Local, travelling, or moving abroad: your dating location is yours to set.',
  },
  {
    Icon: MailCheck,
    title: 'No password',
    description: 'Sign in with a one-time link by email. Nothing to remember, and nothing to leak.',
  },
];
