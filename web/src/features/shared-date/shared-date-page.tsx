import { chakra, Flex, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { useParams } from 'react-router-dom';
import type { SharedDate } from '@shared/api/dates';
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

function Plan({ date }: { date: SharedDate }) {
  const { partner } = date;
  const friend = <Inline>{date.shared_by ?? 'Your friend'}</Inline>;
  return (
    <Stack gap="5" overflowWrap="anywhere">
      <chakra.p fontSize="lg">
        {friend} wants you to know where they will be, and with whom.
      </chakra.p>
      {date.cancelled && <Notice tone="warning">This date has been cancelled.</Notice>}
      <Panel display="flex" flexDirection="column" gap="5">
        <Flex wrap="wrap" align="center" gap="4">
          {partner.photo && (
            <chakra.img
              src={partner.photo}
              alt="Their date’s main photo"
              boxSize="144px"
              objectFit="cover"
              borderRadius="lg"
            />
          )}
          <div>
            <chakra.p textStyle="eyebrow" color="fg.muted">
              Meeting
            </chakra.p>
            <chakra.h2 textStyle="section">
              <Inline>{partner.first_name ?? 'Someone'}</Inline>
              {partner.age !== null && `, ${partner.age}`}
            </chakra.h2>
          </div>
        </Flex>
        <WhenAndWhere date={date} />
      </Panel>
      <p>
        Agree on a time when {friend} will get in touch. If you cannot reach them and are worried,
        call your local emergency number. <TextLink to="/safety">Meeting safely</TextLink>
      </p>
      <chakra.p fontSize="sm" color="fg.muted">
        Please keep this link to yourself. It ends on {formatDateTime(date.expires_at)}.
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
    <Page title="A friend’s date" maxW="narrow">
      {hasEnded && (
        <Empty icon={<Link2Off />} title="This link has ended">
          It was withdrawn, or the date was more than two days ago. Ask your friend for a new one.
        </Empty>
      )}
      {!hasEnded && data && <Plan date={data} />}
      {!hasEnded &&
        !data &&
        (error ? <Failure retry={refetch}>{error.message}</Failure> : <Loading />)}
    </Page>
  );
}
