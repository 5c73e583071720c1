import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { messageOf } from '@/lib/api-error';
import { ownProfileQuery } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { useSettings } from '@/lib/use-settings';

function PausedBanner() {
  const { change, error } = useSettings();
  const unpause = (
    <Button variant="outline" size="sm" onClick={() => change({ paused: false })}>
      {t('Unpause')}
    </Button>
  );
  return (
    <>
      <Banner tone="warning" fontSize="sm" action={unpause}>
        {t('Your profile is paused. They will not see this like until you unpause it.')}
      </Banner>
      {error && <Banner>{messageOf(error, t('Could not save changes'))}</Banner>}
    </>
  );
}

/** A like is shown only with its sender's profile, so it waits while that is hidden. */
export function HiddenLikeBanner() {
  // Asked for anew, since another tab may have paused it.
  const reason = useQuery({ ...ownProfileQuery, staleTime: 0 }).data?.hidden_reason;
  const { held_until } = useMe();
  if (reason === 'paused') return <PausedBanner />;
  if (!reason && !held_until) return null;
  return (
    <Banner tone="warning" fontSize="sm">
      {t('Your profile is hidden. They will not see this like until it is visible again.')}
    </Banner>
  );
}
