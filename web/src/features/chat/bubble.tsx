import { Box, chakra, Flex } from '@chakra-ui/react';
import { Flag } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import type { Message } from '@shared/api/chat';
import { Button } from '@/components/ui/button';
import { MemberText } from '@/components/ui/member-text';
import { formatTime } from '@/lib/format';
import { discardMessage, flushChat, type Outgoing } from '@/lib/send-queue';
import { LikedContext } from './liked-context';

/** A ring that fades. Animating a shadow instead would paint the whole chat again at each frame. */
const UNREAD_PULSE = {
  position: 'relative',
  _after: {
    content: '""',
    position: 'absolute',
    inset: 0,
    borderRadius: 'inherit',
    boxShadow: 'inset 0 0 0 3px var(--chakra-colors-accent)',
    opacity: 0,
    pointerEvents: 'none',
    animation: 'pulse 1.6s ease-in-out',
  },
};

interface BubbleProps {
  isOwn: boolean;
  pulses?: boolean;
  content: string;
  /** Above the bubble. */
  context?: ReactNode;
  /** Beside it. */
  aside?: ReactNode;
  /** Under it. */
  note?: ReactNode;
}

function Bubble({ isOwn, pulses, content, context, aside, note }: BubbleProps) {
  return (
    <Flex
      direction="column"
      align={isOwn ? 'flex-end' : 'flex-start'}
      css={{ '&:is(:hover, :focus-within) [data-aside]': { opacity: 1 } }}
    >
      {context}
      <Flex align="center" gap="1" maxW="min(88%, 34rem)">
        <chakra.span srOnly>{isOwn ? 'You:' : 'They:'}</chakra.span>
        <MemberText
          minW={0}
          px="4"
          py="2.5"
          lineHeight="1.4"
          borderRadius="lg"
          bg={isOwn ? 'accent' : 'bg.subtle'}
          color={isOwn ? 'accent.contrast' : 'fg'}
          {...(isOwn ? { borderEndEndRadius: '0.375rem' } : { borderEndStartRadius: '0.375rem' })}
          css={pulses ? UNREAD_PULSE : undefined}
        >
          {content}
        </MemberText>
        {aside}
      </Flex>
      {note && (
        <Box px="1" pt="1" pb="2" fontSize="xs" color="fg.muted">
          {note}
        </Box>
      )}
    </Flex>
  );
}

interface StoredProps {
  message: Message;
  isOwn: boolean;
  /** The last of a run by one person, which carries the time. */
  endsRun: boolean;
  /** The last of one's own, which carries the receipt. */
  receipt: 'Sent' | 'Read' | undefined;
  pulses: boolean;
  onReport: (message: Message) => void;
}

export const StoredBubble = memo(function StoredBubble(props: StoredProps): ReactElement {
  const { message, isOwn, endsRun, receipt, onReport } = props;
  // Being marked read must not cut the pulse short.
  const [pulses] = useState(props.pulses);
  const report = !isOwn && (
    <Button
      data-aside
      variant="ghost"
      size="icon"
      my="-1"
      fontSize="xs"
      color="fg.muted"
      css={{ '@media (hover: hover)': { opacity: 0 } }}
      aria-label="Report this message"
      onClick={() => onReport(message)}
    >
      <Flag />
    </Button>
  );
  const note = [(endsRun || receipt) && formatTime(new Date(message.created_at)), receipt]
    .filter(Boolean)
    .join(' · ');
  switch (message.kind) {
    case 'text':
      return (
        <Bubble
          isOwn={isOwn}
          pulses={pulses}
          content={message.content}
          context={
            message.liked && (
              <LikedContext part={message.liked} ownerId={message.to_user_id} isOwn={isOwn} />
            )
          }
          aside={report}
          note={note}
        />
      );
  }
});

export function OutgoingBubble({ message }: { message: Outgoing }) {
  const { client_id, match_id, content, refusal, failure, seq } = message;
  const problem = (refusal ?? failure) && (
    <Flex align="center" justify="flex-end" gap="1">
      <chakra.span role="alert" color="danger">
        {refusal ?? failure}
      </chakra.span>
      <Button
        variant="ghost"
        size="sm"
        onClick={() => (refusal ? discardMessage(client_id) : void flushChat(match_id))}
      >
        {refusal ? 'Discard' : 'Retry now'}
      </Button>
    </Flex>
  );
  return <Bubble isOwn content={content} note={problem ?? (seq ? 'Sent' : 'Sending…')} />;
}
