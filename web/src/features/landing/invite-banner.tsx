import { useEffect, useState } from 'react';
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
  const [isValid, setValid] = useState<boolean>();
  useEffect(() => {
    api('GET /v1/invites/check', { query: { code } }).then(
      ({ valid }) => setValid(valid),
      () => setValid(undefined),
    );
  }, [code]);

  if (isValid)
    return (
      <Banner tone="success">{t('You are invited to {site}. Enter your email to join.')}</Banner>
    );
  if (isValid === undefined || community.admission === 'open') return null;
  return <Banner tone="warning">{whatNow()}</Banner>;
}
