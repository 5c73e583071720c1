import { Box, chakra, Stack } from '@chakra-ui/react';
import type { Evidence } from '@shared/schemas/moderation-views';
import { Inline, MemberText } from '@/components/ui/member-text';
import { formatDateTime } from '@/lib/format';
import { EvidenceMedia } from './evidence-media';

interface Props {
  flagId: number;
  messages: Evidence['messages'];
  reported: { id: number; name: string };
  /** What to call the other person in the chat. */
  otherName: string;
}

/** Within the list only: scrollIntoView would move the whole dialog. */
function showReported(list: HTMLElement | null) {
  const target = list?.querySelector<HTMLElement>('[data-reported]');
  if (list) list.scrollTop = target ? target.offsetTop - list.clientHeight / 3 : list.scrollHeight;
}

export function EvidenceChat({ flagId, messages, reported, otherName }: Props) {
  return (
    <Stack
      ref={showReported}
      as="ol"
      aria-label="Chat excerpt"
      tabIndex={0}
      position="relative"
      gap="2"
      maxH="24rem"
      p="3"
      overflowY="auto"
      bg="bg"
      borderRadius="md"
    >
      {messages.map((message) => {
        const theirs = message.from_user_id === reported.id;
        return (
          <Box
            as="li"
            key={message.id}
            data-reported={message.reported || undefined}
            alignSelf={theirs ? 'start' : 'end'}
            maxW="88%"
            px="3"
            py="2"
            bg={message.reported ? 'danger.soft' : theirs ? 'bg.panel' : 'bg.subtle'}
            borderWidth="1px"
            borderColor={message.reported ? 'danger' : 'border'}
            borderRadius="md"
          >
            <chakra.p fontSize="xs" color="fg.muted">
              <Inline>{theirs ? reported.name : otherName}</Inline> ·{' '}
              {formatDateTime(message.created_at)}
              {message.unsent && ' · Unsent'}
              {message.reported && <chakra.strong color="danger"> · Flagged</chakra.strong>}
            </chakra.p>
            <MemberText>{message.content}</MemberText>
            {message.attachment && (
              <Box w="18rem" maxW="full" mt="1">
                <EvidenceMedia flagId={flagId} media={[message.attachment]} />
              </Box>
            )}
          </Box>
        );
      })}
    </Stack>
  );
}
