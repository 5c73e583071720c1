import { chakra } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Column } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { useMe } from '@/lib/session/session';

function Waiting({ date }: { date: string }) {
  return (
    <>
      <chakra.strong>{t('Your profile is waiting for a moderator to look at it.')}</chakra.strong>{' '}
      {t(
        'Until then, it is not shown and you cannot send likes. This is not a penalty. The wait ends by {date}.',
        { date },
      )}
    </>
  );
}

export function HoldBanner() {
  const { held_until, awaiting_review } = useMe();
  if (!held_until) return null;
  return (
    <Column pt="4" pb={{ base: '2', md: '0' }}>
      <Banner tone="warning" fontSize="sm">
        {awaiting_review ? (
          <Waiting date={formatDateTime(held_until)} />
        ) : (
          <>
            <chakra.strong>
              {t('Your profile is hidden from feeds while a moderator reviews your account.')}
            </chakra.strong>{' '}
            {t('This is not a penalty, and you can still chat. The hold ends by {date}.', {
              date: formatDateTime(held_until),
            })}
          </>
        )}
      </Banner>
    </Column>
  );
}
