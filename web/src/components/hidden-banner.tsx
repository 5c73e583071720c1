import { msg, t } from '@shared/i18n/translate';
import { useMe } from '@/lib/session/session';
import type { OwnProfile } from '@/lib/wire';
import { Banner } from './ui/banner';
import { LinkButton } from './ui/button';

const REASONS = {
  onboarding: {
    tone: 'accent',
    text: msg('A few short steps are left before you can start matching.'),
    action: msg('Continue onboarding'),
    to: '/onboarding',
  },
  no_photo: {
    tone: 'warning',
    text: msg('Your profile has no photo, so it is hidden from everyone’s feed until you add one.'),
    action: msg('Add a photo'),
    to: '/profile#photos',
  },
  paused: {
    tone: 'warning',
    text: msg('You have paused your profile. You are in nobody’s feed, and your chats go on.'),
    action: msg('Open settings'),
    to: '/settings',
  },
  waitlist: {
    tone: 'accent',
    text: msg('You are on the waitlist. Other members see your profile only once you are in.'),
    action: msg('See the waitlist'),
    to: '/',
  },
} as const;

/** Putting these right lets nobody past the waitlist. */
const WHILE_WAITING: Partial<Record<keyof typeof REASONS, string>> = {
  onboarding: msg('You are on the waitlist. Finish your profile to take your place.'),
  no_photo: msg('You are on the waitlist. Add a photo, so that we can let you in.'),
  paused: msg('You are on the waitlist. While your profile is paused, your turn does not come.'),
};

/** Tells a member why they are in nobody's feed, and the way back. */
export function HiddenBanner({ reason }: { reason: OwnProfile['hidden_reason'] | undefined }) {
  const { waiting } = useMe();
  if (!reason) return null;
  const { tone, text, action, to } = REASONS[reason];
  return (
    <Banner tone={tone} mb="6" py="4" action={<LinkButton to={to}>{t(action)}</LinkButton>}>
      {t((waiting && WHILE_WAITING[reason]) || text)}
    </Banner>
  );
}
