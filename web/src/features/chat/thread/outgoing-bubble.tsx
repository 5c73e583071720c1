import { chakra, Flex } from '@chakra-ui/react';
import type { Message } from '@shared/api/messages';
import { Button } from '@/components/ui/button';
import { discardMessage, flushChat, type Outgoing } from '@/lib/send-queue';
import { Bubble, Words } from './bubble';
import { Quote } from './quote';

export function OutgoingBubble({
  message,
  quoted,
}: {
  message: Outgoing;
  quoted: Message | undefined;
}) {
  const { client_id, match_id, content, reply_to, upload, refusal, failure, seq } = message;
  const problem = (refusal ?? failure) && (
    <Flex wrap="wrap" align="center" justify="flex-end" gap="1">
      <chakra.span role="alert" color="danger">
        {refusal ?? failure}
      </chakra.span>
      {!refusal && (
        <Button variant="ghost" size="sm" onClick={() => void flushChat(match_id)}>
          Retry now
        </Button>
      )}
      {/* A file too large for the connection would hold up all that follows it. */}
      {(refusal ?? upload) && (
        <Button variant="ghost" size="sm" onClick={() => discardMessage(client_id)}>
          Discard
        </Button>
      )}
    </Flex>
  );
  return (
    <Bubble
      isOwn
      context={reply_to && <Quote message={quoted} />}
      note={problem ?? (seq ? 'Sent' : 'Sending…')}
    >
      <Words isOwn>{content}</Words>
    </Bubble>
  );
}
