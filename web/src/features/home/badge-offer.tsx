import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { VerificationOffer } from '@/components/verification/verification-offer';
import { useSettings } from '@/lib/use-settings';

/** Turning it down holds for good, and on every device. The Profile page always has verification. */
export function BadgeOffer() {
  const { settings, change } = useSettings();
  if (!settings?.offer_verification) return null;
  const dismiss = (
    <Button variant="ghost" size="sm" onClick={() => change({ offer_verification: false })}>
      {t('No thanks')}
    </Button>
  );
  return (
    <VerificationOffer
      dismiss={dismiss}
      gridColumn="1 / -1"
      px={{ base: '5', md: '7' }}
      py="4"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="lg"
      fontSize="md"
    />
  );
}
