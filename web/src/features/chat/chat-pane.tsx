import { Box, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { Failure } from '@/components/ui/states';
import { ApiError, messageOf } from '@/lib/api-error';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { parseId } from '@/lib/parse-id';
import { apiQuery } from '@/lib/queries';
import { ChatGone } from './chat-gone';
import { ChatHeader } from './chat-header';
import { LiveChat } from './live-chat';
import { useViewportBox } from './use-viewport-box';

function Problem(props: Parameters<typeof Failure>[0]) {
  return (
    <Box p="4">
      <Failure {...props} />
    </Box>
  );
}

function Chat({ matchId }: { matchId: number }) {
  const meta = useQuery(apiQuery('GET /v1/messages/:matchId/meta', { params: { matchId } }));
  const isGone = meta.error instanceof ApiError && meta.error.status === 404;
  return (
    <>
      <ChatHeader matchId={matchId} partner={isGone ? undefined : meta.data?.other} />
      {meta.error && !meta.data && !isGone && (
        <Problem retry={meta.refetch}>{messageOf(meta.error, 'Failed to load chat')}</Problem>
      )}
      <LiveBoundary
        fallback={({ denied, retry }) =>
          denied ? (
            <ChatGone matchId={matchId} />
          ) : (
            <Problem retry={retry}>Failed to load messages</Problem>
          )
        }
      >
        <LiveChat matchId={matchId} partner={meta.data?.other} />
      </LiveBoundary>
    </>
  );
}

/** Beside the list on a wide screen. On a phone it covers all that the keyboard leaves. */
export function ChatPane({ matchParam }: { matchParam: string }) {
  const matchId = parseId(matchParam);
  const ref = useRef<HTMLDivElement>(null);
  useViewportBox(ref);
  return (
    <Flex
      ref={ref}
      as="section"
      aria-label="Chat"
      direction="column"
      minW={0}
      minH={0}
      bg="bg.panel"
      mdDown={{
        position: 'fixed',
        insetX: 0,
        top: 'var(--visible-top, 0)',
        height: 'var(--visible-height, 100dvh)',
        zIndex: 'header',
      }}
    >
      {matchId === undefined ? (
        <>
          <ChatHeader />
          <Problem>Invalid match id</Problem>
        </>
      ) : (
        <Chat key={matchId} matchId={matchId} />
      )}
    </Flex>
  );
}
