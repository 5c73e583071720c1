import { chakra, Stack } from '@chakra-ui/react';
import type { Evidence } from '@shared/schemas/moderation-views';
import { Inline, MemberText, Name } from '@/components/ui/member-text';

/** All that a member wrote on their profile in their own words. */
export function ProfileText({ profile }: { profile: NonNullable<Evidence['profile']> }) {
  const { age, town, bio, interests, love_languages } = profile;
  const tags = [...interests, ...love_languages].join(', ');
  return (
    <Stack gap="1">
      <chakra.p fontWeight="semibold">
        <Name of={profile} />
        {age !== null && `, ${age}`}
        {town && ` · ${town}`}
      </chakra.p>
      {bio && <MemberText>{bio}</MemberText>}
      {tags && (
        <chakra.p fontSize="sm" color="fg.muted" overflowWrap="anywhere">
          <Inline>{tags}</Inline>
        </chakra.p>
      )}
    </Stack>
  );
}
