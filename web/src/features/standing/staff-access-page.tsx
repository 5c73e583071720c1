import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import { formatList, msg, t } from '@shared/i18n/translate';
import { MemberText } from '@/components/ui/member-text';
import { Page } from '@/components/ui/page';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { apiQuery } from '@/lib/queries';
import { fieldLabel } from './field-label';

const ACTIONS = {
  chat_read: msg('Staff read part of one of your chats'),
  like_comment_read: msg('Staff read a comment that came with a like'),
  impersonated: msg('Staff signed in as you'),
  impersonator_edit: msg('Staff changed something in your account'),
};

export function StaffAccessPage() {
  const {
    data: entries,
    isPending,
    isError,
    refetch,
  } = useQuery({ ...apiQuery('GET /v1/account/staff-access'), staleTime: 0 });
  return (
    <Page
      title={t('When staff looked at your account')}
      maxW="narrow"
      intro={t(
        'This lists each time staff read your chats, signed in as you or changed something. Anything that is part of an ongoing review appears once the review is over.',
      )}
    >
      {isPending && <Loading />}
      {isError && <Failure retry={refetch}>{t('Failed to load')}</Failure>}
      {entries?.length === 0 && <Empty icon={<EyeOff />} title={t('Nothing to show')} />}
      <chakra.ul display="grid" gap="3" _empty={{ display: 'none' }}>
        {entries?.map(({ id, kind, at, ground, fields }) => (
          <Panel as="li" key={id} p="5">
            <chakra.p fontWeight="semibold">{t(ACTIONS[kind])}</chakra.p>
            {fields && (
              <p>
                {t('Changed: {fields}', { fields: formatList(fields.map(fieldLabel), 'unit') })}
              </p>
            )}
            <MemberText>{t('Reason: {reason}', { reason: ground })}</MemberText>
            <chakra.time dateTime={at} fontSize="sm" color="fg.muted">
              {formatDateTime(at)}
            </chakra.time>
          </Panel>
        ))}
      </chakra.ul>
    </Page>
  );
}
