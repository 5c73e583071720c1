import { Flex } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { parseId } from '@/lib/parse-id';
import { useMe } from '@/lib/session/session';
import { ChatFailure } from './chat-failure';
import { ChatGone } from './chat-gone';
import { ChatHeader } from './chat-header';
import { ImpersonatorChat } from './impersonator-chat';
import { LiveChat } from './live-chat';
import { useViewportBox } from './use-viewport-box';

function NoChat(props: Parameters<typeof ChatFailure>[0]) {
  return (
    <>
      <ChatHeader />
      <ChatFailure {...props} />
    </>
  );
}

function Chat({ matchId }: { matchId: number }) {
  // A listener's reads cannot be logged, so the rules give an impersonator none.
  if (useMe().impersonated) return <ImpersonatorChat matchId={matchId} />;
  return (
    <LiveBoundary
      fallback={({ denied, retry }) =>
        denied ? (
          <ChatGone matchId={matchId} />
        ) : (
          <NoChat retry={retry}>{t('Failed to load messages')}</NoChat>
        )
      }
    >
      <LiveChat matchId={matchId} />
    </LiveBoundary>
  );
}

/** Beside the list on a wide screen. On a phone it has the frame to itself. */
export function ChatPane({ matchParam }: { matchParam: string }) {
  const matchId = parseId(matchParam);
  useViewportBox();
  return (
    <Flex as="section" aria-label={t('Chat')} direction="column" minW={0} minH={0} bg="bg.panel">
      {matchId === undefined ? (
        <NoChat>{t('Invalid match id')}</NoChat>
      ) : (
        <Chat key={matchId} matchId={matchId} />
      )}
    </Flex>
  );
}
