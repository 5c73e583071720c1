import { ArrowRight } from 'lucide-react';
import { msg, t } from '@shared/i18n/translate';
import type { Step } from '@shared/onboarding';
import { LinkButton } from '@/components/ui/button';
import type { STEP_SCREENS } from './steps';

/** What the first and the last step say to someone who is on the waitlist. */
export const WAITLIST_STEPS: { [S in Step]?: Partial<(typeof STEP_SCREENS)[S]> } = {
  welcome: {
    intro: msg(
      '{site} has a waitlist. Create your profile now, and we will let you in when there are people to meet.',
    ),
  },
  complete: {
    intro: msg(
      'Your profile is ready, and you are on the waitlist. We will email you when it is your turn.',
    ),
    render: () => (
      <LinkButton to="/" replace size="lg" alignSelf={{ sm: 'flex-start' }}>
        {t('See the waitlist')} <ArrowRight className="onward" />
      </LinkButton>
    ),
  },
};
