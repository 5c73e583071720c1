import { chakra, Grid, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { apiQuery } from '@/lib/queries';
import type { PublicProfile } from '@/lib/wire';
import { Subheading } from '../ui/section';
import { ONCE_PER_VIEW } from '../use-staff-action';
import { CaseDialog } from './case-dialog';
import { MemberHeading } from './member-heading';
import { MemberHistory } from './member-history';
import { ProfileText } from './profile-text';
import { SanctionRuling } from './sanction-ruling';

function CurrentProfile({ profile }: { profile: PublicProfile }) {
  return (
    <Stack gap="2">
      <Subheading>The profile now</Subheading>
      <Grid gap="2" templateColumns="repeat(3, 1fr)">
        {profile.media.map(({ id, kind, url, thumbnail_url }, index) => (
          <chakra.a
            key={id}
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={`Open ${kind === 'image' ? 'photo' : 'video'} ${index + 1}`}
            aspectRatio="4 / 5"
            overflow="hidden"
            bg="bg.subtle"
            borderRadius="md"
          >
            {thumbnail_url && (
              <chakra.img src={thumbnail_url} alt="" boxSize="full" objectFit="cover" />
            )}
          </chakra.a>
        ))}
      </Grid>
      <ProfileText captions={profile.media} profile={profile} />
    </Stack>
  );
}

export function MemberCase({ id }: { id: number }) {
  const query = useQuery({
    ...apiQuery('GET /v1/admin/users/:id/case', { params: { id } }),
    ...ONCE_PER_VIEW,
  });
  return (
    <CaseDialog title="Member history" query={query}>
      {(member) => (
        <>
          <Stack gap="6">
            <MemberHeading member={member} />
            {member.profile && <CurrentProfile profile={member.profile} />}
          </Stack>
          <MemberHistory
            member={member}
            actionsFor={(sanction) => <SanctionRuling sanction={sanction} />}
          />
        </>
      )}
    </CaseDialog>
  );
}
