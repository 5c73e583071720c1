import { chakra, Flex, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { useParams } from 'react-router-dom';
import type { SharedDate } from '@shared/api/dates';
import { t } from '@shared/i18n/translate';
import { WhenAndWhere } from '@/components/dates/when-and-where';
import { TextLink } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { ApiError } from '@/lib/api-error';
import { formatDateTime } from '@/lib/format';
import { apiQuery, queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';

function Plan({ date }: { date: SharedDate }) {
  const { partner } = date;
  const friend = <Inline>{date.shared_by ?? t('Your friend')}</Inline>;
  const name = <Inline>{partner.first_name ?? t('Someone')}</Inline>;
  return (
    <Stack gap="5" overflowWrap="anywhere">
      <chakra.p fontSize="lg">
        {rich('{friend} wants you to know where they will be, and with whom.', { friend })}
      </chakra.p>
      {date.cancelled && <Notice tone="warning">{t('This date has been cancelled.')}</Notice>}
      <Panel display="flex" flexDirection="column" gap="5">
        <Flex wrap="wrap" align="center" gap="4">
          {partner.photo && (
            <chakra.img
              src={partner.photo}
              alt={t('Their date’s main photo')}
              boxSize="144px"
              objectFit="cover"
              borderRadius="lg"
            />
          )}
          <div>
            <chakra.p textStyle="eyebrow" color="fg.muted">
              {t('above a name|Meeting')}
            </chakra.p>
            <chakra.h2 textStyle="section">
              {partner.age === null ? name : rich('{name}, {age}', { name, age: partner.age })}
            </chakra.h2>
          </div>
        </Flex>
        <WhenAndWhere date={date} />
      </Panel>
      <p>
        {rich(
          'Agree on a time when {friend} will get in touch. If you cannot reach them and are worried, call your local emergency number.',
          { friend },
        )}{' '}
        <TextLink to="/safety">{t('Meeting safely')}</TextLink>
      </p>
      <chakra.p fontSize="sm" color="fg.muted">
        {t('Please keep this link to yourself. It ends on {time}.', {
          time: formatDateTime(date.expires_at),
        })}
      </chakra.p>
    </Stack>
  );
}

/** What a friend sees, with no account. */
export function SharedDatePage() {
  const { token = '' } = useParams();
  const { data, error, refetch } = useQuery(
    apiQuery('GET /v1/shared-dates/:token', { params: { token } }),
    queryClient,
  );
  const hasEnded = error instanceof ApiError && error.status === 404;
  return (
    <Page title={t('A friend’s date')} maxW="narrow">
      {hasEnded && (
        <Empty icon={<Link2Off />} title={t('This link has ended')}>
          {t(
            'It was withdrawn, or the date was more than two days ago. Ask your friend for a new one.',
          )}
        </Empty>
      )}
      {!hasEnded && data && <Plan date={data} />}
      {!hasEnded &&
        !data &&
        (error ? <Failure retry={refetch}>{error.message}</Failure> : <Loading />)}
    </Page>
  );
}
