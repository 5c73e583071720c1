import { Box } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Loading } from '@/components/ui/states';
import { ApiError, messageOf } from '@/lib/api-error';
import { ChatFailure } from './chat-failure';
import { ChatGone } from './chat-gone';
import { ChatHeader } from './chat-header';
import { MessageList } from './thread/message-list';
import { useLoggedThread } from './thread/use-logged-thread';
import { usePartner } from './use-partner';

/** What an impersonator gets: a chat to read, from the call that writes the audit log. */
export function ImpersonatorChat({ matchId }: { matchId: number }) {
  const { thread, error, retry } = useLoggedThread(matchId);
  const { partner } = usePartner(matchId);

  if (error instanceof ApiError && error.status === 404) return <ChatGone matchId={matchId} />;
  if (error || thread.isLoading) {
    return (
      <>
        <ChatHeader />
        {error ? (
          <ChatFailure retry={retry}>{messageOf(error, t('Failed to load messages'))}</ChatFailure>
        ) : (
          <Loading />
        )}
      </>
    );
  }
  return (
    <>
      <ChatHeader matchId={matchId} partner={partner} />
      <MessageList thread={thread} partner={partner}>
        {thread.messages.length === 0 && (
          <Box m="auto" color="fg.muted">
            {t('No messages yet')}
          </Box>
        )}
      </MessageList>
      <Banner tone="warning" mt="2" borderRadius="0" fontSize="sm">
        {t(
          'You cannot send messages or mark them as read while signed in as someone else. Reopen the chat to see newer messages. Every visit is logged.',
        )}
      </Banner>
    </>
  );
}
