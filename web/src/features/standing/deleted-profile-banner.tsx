import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import type { Standing } from '@shared/api/standing';
import { t } from '@shared/i18n/translate';
import { standingQuery } from '@/components/moderation/use-standing';
import { Banner } from '@/components/ui/banner';
import { MemberText } from '@/components/ui/member-text';
import { Column } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';

export function ProfileDeletion({ at, reason }: Standing['profile_deletions'][number]) {
  return (
    <>
      <chakra.p fontWeight="bold">
        {t('An admin deleted your profile on {date}', { date: formatDateTime(at) })}
      </chakra.p>
      <MemberText>
        {reason ? t('Reason: {reason}', { reason }) : t('They gave no reason.')}
      </MemberText>
    </>
  );
}

/** For a member without a finished profile, who would otherwise only find it gone. */
export function DeletedProfileBanner() {
  const latest = useQuery({ ...standingQuery, staleTime: 0 }).data?.profile_deletions[0];
  // That page lists it among the rest.
  const isOnStanding = useMatch('/standing') !== null;
  if (!latest || isOnStanding) return null;
  return (
    <Column pt="4" pb={{ base: '2', md: '0' }}>
      <Banner tone="warning" fontSize="sm">
        <ProfileDeletion {...latest} />
      </Banner>
    </Column>
  );
}
