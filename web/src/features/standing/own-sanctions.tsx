import { Stack } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { OwnSanction } from '@/components/moderation/own-sanction';
import { useStanding } from '@/components/moderation/use-standing';
import { Failure, Loading } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { ProfileDeletion } from './deleted-profile-banner';

export function OwnSanctions() {
  const { data, error, refetch } = useStanding();
  if (!data) return error ? <Failure retry={refetch}>{error.message}</Failure> : <Loading />;
  if (data.history.length + data.profile_deletions.length === 0) {
    return (
      <Panel p="5" color="fg.muted">
        {t('You have no warnings, timeouts or bans. We never restrict anyone in secret.')}
      </Panel>
    );
  }
  return (
    <Stack gap="3">
      {data.profile_deletions.map((deletion) => (
        <Panel as="article" key={deletion.at} p="5">
          <ProfileDeletion {...deletion} />
        </Panel>
      ))}
      {data.history.map((sanction) => (
        <OwnSanction
          key={sanction.id}
          sanction={sanction}
          mayAppeal={data.may_appeal.includes(sanction.id)}
        />
      ))}
    </Stack>
  );
}
