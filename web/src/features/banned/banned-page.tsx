import { chakra, Stack } from '@chakra-ui/react';
import type { Standing } from '@shared/api/standing';
import { t } from '@shared/i18n/translate';
import { AppealForm } from '@/components/moderation/appeal-form';
import { APPEAL_SUBMITTED, AppealHistory } from '@/components/moderation/appeal-history';
import { OwnSanction } from '@/components/moderation/own-sanction';
import { Quote } from '@/components/moderation/quote';
import { useStanding } from '@/components/moderation/use-standing';
import { Banner } from '@/components/ui/banner';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Failure, Loading } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { YourData } from '@/components/your-data';
import { formatDateTime } from '@/lib/format';
import { rich } from '@/lib/rich';
import { useMe } from '@/lib/session/session';

function Appeals({ standing }: { standing: Standing | undefined }) {
  const { sanction, appeal, may_appeal = [] } = standing ?? {};
  const mustWait = appeal?.status === 'open' && !may_appeal.some((id) => id === sanction?.id);
  return (
    <Panel as="section" display="flex" flexDirection="column" gap="4">
      <chakra.h2 textStyle="section">{t('Think we got it wrong?')}</chakra.h2>
      <chakra.p color="fg.muted">
        {t(
          'A person reads every appeal, and we answer here and by email. If we made a mistake, we will lift the restriction and you will get all your matches and chats back.',
        )}
      </chakra.p>
      <AppealHistory appeals={sanction?.appeals ?? []} />
      {mustWait ? <Banner tone="success">{t(APPEAL_SUBMITTED)}</Banner> : <AppealForm />}
    </Panel>
  );
}

/** A restricted member cannot open /standing, which is where the mail about a removal leads. */
function OtherDecisions({ standing: { sanction, history, may_appeal } }: { standing: Standing }) {
  const others = history.filter(({ id }) => id !== sanction?.id);
  if (others.length === 0) return null;
  return (
    <Stack as="section" gap="3">
      <chakra.h2 textStyle="section">{t('Other decisions about your account')}</chakra.h2>
      {others.map((other) => (
        <OwnSanction key={other.id} sanction={other} mayAppeal={may_appeal.includes(other.id)} />
      ))}
    </Stack>
  );
}

export function BannedPage() {
  const { ban } = useMe();
  const { data: standing, error, isPending, refetch } = useStanding();
  return (
    <Page
      title={ban?.kind === 'timeout' ? t('Account Timeout') : t('Account Banned')}
      intro={t(
        'While your account is restricted, you cannot browse or chat, and you are hidden from everyone’s feed.',
      )}
      maxW="narrow"
    >
      {isPending ? (
        <Loading />
      ) : (
        <Stack gap="5">
          {error && <Failure retry={refetch}>{error.message}</Failure>}
          <Panel display="flex" flexDirection="column" gap="4">
            <Quote label={t('Reason')} fontSize="lg">
              {standing?.sanction?.reason ?? t('Your account is restricted.')}
            </Quote>
            {ban?.expires_at && (
              <p>
                {rich('<b>Timeout ends:</b> {date}', {
                  b: <chakra.strong fontWeight="semibold" />,
                  date: <time dateTime={ban.expires_at}>{formatDateTime(ban.expires_at)}</time>,
                })}
              </p>
            )}
            <chakra.p fontSize="sm" color="fg.muted">
              {rich('Our <link>community guidelines</link> explain what we expect from everyone.', {
                link: <TextLink to="/guidelines" />,
              })}
            </chakra.p>
          </Panel>
          <Appeals standing={standing} />
          {standing && <OtherDecisions standing={standing} />}
          <YourData />
        </Stack>
      )}
    </Page>
  );
}
