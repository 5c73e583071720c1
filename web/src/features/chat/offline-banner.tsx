import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { useInbox } from '@/lib/inbox';
import { useDebounced } from '@/lib/use-debounced';
import { useIsOnline } from './browser-status';

/** Listeners also answer from their cache for a moment when they reconnect on a good line. */
const GRACE_MS = 2000;

/** The device may have a network and still not reach the server, which the inbox's listener shows. */
export function OfflineBanner() {
  const isCutOff = useInbox(({ isFromCache = false }) => isFromCache);
  const staysCutOff = useDebounced(isCutOff, GRACE_MS);
  if (useIsOnline() && !(isCutOff && staysCutOff)) return null;
  return (
    <Banner tone="warning" py="2" borderRadius="0" fontSize="sm">
      {t('You are offline. Your messages will update when the connection is back.')}
    </Banner>
  );
}
