import { useRef, useState } from 'react';
import type { Message, Partner } from '@shared/api/chat';
import { ReportDialog } from '@/components/moderation/report-dialog';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import { nameOf } from '@/lib/format';
import { useMe } from '@/lib/session/session';
import { useSettings } from '@/lib/use-settings';
import { ChatGone } from './chat-gone';
import { ChatStart } from './chat-start';
import { Composer, type ComposerHandle } from './composer';
import { MessageList } from './message-list';
import { useSendQueue } from './send-queue';
import { TypingIndicator } from './typing-indicator';
import { useConversation } from './use-conversations';
import { useMarkRead } from './use-mark-read';
import { useThread } from './use-thread';

export function LiveChat({ matchId, partner }: { matchId: number; partner: Partner | undefined }) {
  const me = useMe();
  const thread = useThread(matchId);
  const { conversation, isLoading } = useConversation(matchId);
  // Marked any sooner, messages would count as read unseen, and arrive without their pulse.
  useMarkRead(thread.isLoading ? undefined : conversation);
  const [reported, setReported] = useState<Message>();
  const showsReceipts = useSettings().settings?.read_receipts ?? false;
  const composer = useRef<ComposerHandle>(null);

  // A message leaves the queue's part of the screen the moment the listener has it.
  const lastSeq = thread.messages.at(-1)?.seq ?? 0;
  const stored = new Set(
    thread.messages.map((message) => message.from_user_id === me.id && message.client_id),
  );
  const outgoing = useSendQueue().messages.filter(
    ({ match_id, client_id, seq }) =>
      match_id === matchId && !stored.has(client_id) && (seq ?? Infinity) > lastSeq,
  );

  if (isLoading || thread.isLoading) return <Loading />;
  if (!conversation) return <ChatGone matchId={matchId} />;

  const isEmpty = thread.messages.length + outgoing.length === 0;
  return (
    <>
      <MessageList
        thread={thread}
        outgoing={outgoing}
        readSeq={conversation.read_seq}
        showsReceipts={showsReceipts}
        onReport={setReported}
      >
        {isEmpty && partner && (
          <ChatStart partner={partner} onPick={(opener) => composer.current?.startFrom(opener)} />
        )}
      </MessageList>
      {partner && (
        <TypingIndicator
          matchId={matchId}
          partner={partner}
          lastMessageAt={
            thread.messages.findLast(({ from_user_id }) => from_user_id === partner.id)?.created_at
          }
        />
      )}
      {me.impersonated ? (
        <Notice tone="warning" borderRadius="0">
          Nothing can be sent or marked read while you are signed in as someone else.
        </Notice>
      ) : (
        <Composer ref={composer} matchId={matchId} />
      )}
      {reported && (
        <ReportDialog
          target={{ userId: reported.from_user_id, name: nameOf(partner), messageId: reported.id }}
          onClose={() => setReported(undefined)}
        />
      )}
    </>
  );
}
