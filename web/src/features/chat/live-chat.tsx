import { Flex } from '@chakra-ui/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Loading } from '@/components/ui/states';
import { messageOf } from '@/lib/api-error';
import { parseId } from '@/lib/parse-id';
import { useSendQueue } from '@/lib/send-queue';
import { useSettings } from '@/lib/use-settings';
import { ChatFailure } from './chat-failure';
import { ChatGone } from './chat-gone';
import { ChatHeader } from './chat-header';
import { ChatStart } from './chat-start';
import { Composer, type ComposerHandle } from './compose/composer';
import { useDraft } from './compose/use-draft';
import { AfterRecentDate } from './dates/after-date';
import { SuggestDateButton } from './dates/suggest-date-button';
import { useConversation } from './inbox/use-conversations';
import { OfflineBanner } from './offline-banner';
import { PartnerWarning } from './partner-warning';
import { MessageList } from './thread/message-list';
import { MessageOptions } from './thread/message-options';
import { Outbox } from './thread/outbox';
import { UnreadCue } from './thread/unread-cue';
import { useReactions } from './thread/use-reactions';
import { useLiveThread } from './thread/use-thread';
import { TypingIndicator } from './typing-indicator';
import { usePartner } from './use-partner';
import { WaitingForConnection } from './waiting-for-connection';

export function LiveChat({ matchId }: { matchId: number }) {
  const { status, conversation } = useConversation(matchId);
  const [reply, setReply] = useDraft('reply', matchId);
  const replyId = parseId(reply);
  const { thread, learn } = useLiveThread(matchId, conversation, replyId);
  const reactions = useReactions(matchId, learn);
  const { settings, query: settingsQuery } = useSettings();
  const { partner, isVerified, error, retry } = usePartner(matchId);
  const badges = conversation?.partner_badges;
  useEffect(() => {
    if (badges) void retry();
  }, [badges, retry]);
  const hasMessages = thread.messages.length > 0;
  const isAwaited = Boolean(conversation?.last_message) && !hasMessages;
  // The settings say which messages to fold.
  const isLoading = thread.isLoading || settingsQuery.isPending;
  const composer = useRef<ComposerHandle>(null);

  const messages = thread.messages.map(reactions.withWaiting);
  const [chosenId, setChosenId] = useState<number>();
  const endReply = useCallback(() => setReply(''), [setReply]);
  const chosen = messages.find(({ id }) => id === chosenId);

  const hasQueued = useSendQueue(
    ({ messages }) => !hasMessages && messages.some(({ match_id }) => match_id === matchId),
  );

  if (status === 'ended') return <ChatGone matchId={matchId} />;
  if (!conversation || isLoading) {
    return (
      <>
        <ChatHeader matchId={matchId} partner={conversation && partner} />
        <OfflineBanner />
        {status === 'unreachable' ? <WaitingForConnection /> : <Loading />}
      </>
    );
  }

  const isNew = !hasMessages && !isAwaited && !hasQueued;
  return (
    <>
      <ChatHeader
        matchId={matchId}
        partner={partner}
        isVerified={isVerified}
        mayAskToVerify={!isVerified && !conversation.asked_to_verify}
      />
      <OfflineBanner />
      <PartnerWarning partnerId={conversation.partner_id} />
      <AfterRecentDate matchId={matchId} dates={conversation.dates} />
      {error && (
        <ChatFailure retry={retry}>{messageOf(error, t('Failed to load chat'))}</ChatFailure>
      )}
      {!settings && (
        <ChatFailure retry={settingsQuery.refetch}>
          {t(
            'We could not load your settings, so messages with your hidden words are not hidden right now.',
          )}
        </ChatFailure>
      )}
      <MessageList
        thread={{ ...thread, messages }}
        receiptSeq={conversation.receipt_seq}
        onOptions={setChosenId}
        partner={partner}
        metAt={conversation.met_at}
        readSeq={conversation.read_seq}
      >
        {isAwaited && <WaitingForConnection />}
        <Outbox matchId={matchId} thread={thread} />
        {isNew && partner && (
          <ChatStart partner={partner} onPick={(opener) => composer.current?.startFrom(opener)} />
        )}
        <UnreadCue conversation={conversation} messages={thread.messages} />
      </MessageList>
      <Flex align="center" justify="flex-end" flexShrink={0}>
        {partner && (
          <TypingIndicator
            matchId={matchId}
            partner={partner}
            lastMessageAt={
              thread.messages.findLast(({ from_user_id }) => from_user_id === partner.id)
                ?.created_at
            }
          />
        )}
        <SuggestDateButton conversation={conversation} />
      </Flex>
      {reactions.error && (
        <ChatFailure retry={reactions.retry}>
          {messageOf(reactions.error, t('Your reaction was not sent'))}
        </ChatFailure>
      )}
      <Composer
        ref={composer}
        matchId={matchId}
        partnerId={conversation.partner_id}
        allowsPhotos={conversation.allow_photos}
        partnerAllowsPhotos={conversation.partner_allows_photos}
        replyId={replyId}
        quoted={thread.known.find(({ id }) => id === replyId)}
        onReplyEnd={endReply}
      />
      {chosen && (
        <MessageOptions
          message={chosen}
          partner={partner}
          onReact={(emoji) => reactions.react({ messageId: chosen.id, emoji })}
          onReply={() => setReply(String(chosen.id))}
          onUnsent={(message) => learn([message])}
          onClose={() => setChosenId(undefined)}
        />
      )}
    </>
  );
}
