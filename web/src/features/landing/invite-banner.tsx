import { useEffect, useState } from 'react';
import type { Reply } from '@shared/api/contract';
import { community } from '@shared/community';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { api } from '@/lib/api';

function whatNow(): string {
  return community.admission === 'invite'
    ? t(
        'This invitation has been used up or has expired. Ask for a new one. Members can still sign in.',
      )
    : t('This invitation has been used up or has expired. You can still join the waitlist.');
}

/** Says whether the invitation still holds, and nothing of whose it is. */
export function InviteBanner({ code }: { code: string }) {
  const [check, setCheck] = useState<Reply<'GET /v1/invites/check'>>();
  useEffect(() => {
    api('GET /v1/invites/check', { query: { code } }).then(setCheck, () => setCheck(undefined));
  }, [code]);

  if (check?.paused)
    return (
      <Banner tone="warning">
        {t(
          '{site} is not taking new members right now. Keep your invitation, and try again in a few days.',
        )}
      </Banner>
    );
  if (check?.valid)
    return (
      <Banner tone="success">{t('You are invited to {site}. Enter your email to join.')}</Banner>
    );
  if (!check || community.admission === 'open') return null;
  return <Banner tone="warning">{whatNow()}</Banner>;
}
