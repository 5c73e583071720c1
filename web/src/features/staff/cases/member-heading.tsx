import { Box, chakra, Flex } from '@chakra-ui/react';
import type { MemberSummary } from '@shared/schemas/moderation-views';
import { Avatar } from '@/components/ui/avatar';
import { Inline, Name } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime, formatSpan } from '@/lib/format';
import { Aside } from '../ui/section';
import { useNow } from '../use-now';

export function MemberHeading({ member }: { member: MemberSummary }) {
  const age = formatSpan(useNow() - Date.parse(member.created_at));
  return (
    <Flex align="center" gap="3" minW={0}>
      <Avatar url={member.avatar_url} name={member.display_name} />
      <Box minW={0} overflowWrap="anywhere">
        <Flex align="center" gap="2" wrap="wrap">
          <chakra.span fontWeight="semibold">
            {member.display_name ? <Name of={member} /> : 'No profile'}
          </chakra.span>
          {member.role !== 'user' && <Badge>{member.role}</Badge>}
          {member.status === 'timeout' && <Badge tone="warning">In a timeout</Badge>}
          {member.status === 'banned' && <Badge tone="danger">Banned</Badge>}
        </Flex>
        <Aside>
          <Inline>{member.email}</Inline> ·{' '}
          <chakra.span whiteSpace="nowrap" title={formatDateTime(member.created_at)}>
            Joined {age} ago
          </chakra.span>
        </Aside>
      </Box>
    </Flex>
  );
}
