import { chakra } from '@chakra-ui/react';
import type { UserRow } from '@shared/api/admin';
import { Avatar } from '@/components/ui/avatar';
import { TextLink } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import type { TableColumn } from '../ui/data-table';

const nothing = <chakra.span color="fg.muted">—</chakra.span>;

function linked({ profile }: UserRow, text: string | null | undefined) {
  if (!text) return nothing;
  if (!profile) return <Inline>{text}</Inline>;
  return (
    <TextLink to={`/profilepreview/${profile.id}`} target="_blank">
      <Inline>{text}</Inline>
    </TextLink>
  );
}

/** Wraps between words only. */
const words = (text: string | number | null | undefined) =>
  text === null || text === undefined ? (
    nothing
  ) : (
    <chakra.span overflowWrap="normal">{text}</chakra.span>
  );

export const utcSecond = (time: string) => (
  <chakra.time dateTime={time} whiteSpace="nowrap" fontSize="xs" fontVariantNumeric="tabular-nums">
    {time.slice(0, 19).replace('T', ' ')}
  </chakra.time>
);

export const USER_COLUMNS: TableColumn<UserRow>[] = [
  {
    header: 'Picture',
    width: '1%',
    cell: ({ media, profile }) => (
      <Avatar size="10" url={media[0]?.thumbnail_url} name={profile?.display_name} />
    ),
  },
  { header: 'Profile name', width: '10%', cell: (row) => linked(row, row.profile?.display_name) },
  { header: 'Email', width: '22%', cell: (row) => linked(row, row.email) },
  { header: 'Role', cell: ({ role }) => words(role) },
  { header: 'Gender', cell: ({ profile }) => words(profile?.gender) },
  { header: 'Age', cell: ({ profile }) => words(profile?.age) },
  { header: 'Relationship goal', cell: ({ profile }) => words(profile?.relationship_goal) },
  {
    header: 'Last login (UTC)',
    cell: ({ last_login_at: time }) => (time ? utcSecond(time) : nothing),
  },
  {
    header: 'Last IP',
    cell: ({ last_login_ip }) => (
      <chakra.p minW="6.5rem" fontSize="xs">
        {last_login_ip ?? nothing}
      </chakra.p>
    ),
  },
];
