import { Box, Flex } from '@chakra-ui/react';
import { Heart, MessageCircle, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Column } from '@/components/ui/surfaces';
import type { Feed } from './feed-store';

const wide = { size: 'lg', flex: '1', maxW: '12rem', minH: '3.25rem' } as const;

function OpenChat({ matchId }: { matchId: number | undefined }) {
  const navigate = useNavigate();
  const [isMissing, setMissing] = useState(false);
  return (
    <>
      {isMissing && <Notice width="full">Missing match id; cannot open chat.</Notice>}
      <Button
        size="lg"
        onClick={() => (matchId ? void navigate(`/chat/${matchId}`) : setMissing(true))}
      >
        <MessageCircle /> Open Chat
      </Button>
    </>
  );
}

interface Props {
  feed: Feed;
  /** Replaces Pass and Like with Open Chat. */
  readOnly: { matchId: number | undefined } | false;
  canUndo: boolean;
  error: string | null;
}

export function DecisionBar({ feed, readOnly, canUndo, error }: Props) {
  return (
    <BottomBar py="2.5">
      <Column maxW="62rem" position="relative">
        {error && <Notice mb="2.5">Error: {error}</Notice>}
        <Flex wrap="wrap" justify="center" align="center" gap={{ base: '2', md: '3' }}>
          {readOnly ? (
            <OpenChat matchId={readOnly.matchId} />
          ) : (
            <>
              <Button
                variant="ghost"
                size="icon"
                ms={{ md: '-14' }}
                aria-label="Undo"
                title="Undo your last pass or like"
                aria-disabled={!canUndo}
                onClick={feed.undo}
              >
                <Undo2 />
              </Button>
              <Button
                {...wide}
                variant="outline"
                aria-keyshortcuts="ArrowLeft"
                onClick={() => feed.decide(false)}
              >
                <X /> Pass
              </Button>
              <Button {...wide} aria-keyshortcuts="ArrowRight" onClick={() => feed.decide(true)}>
                <Heart fill="currentColor" /> Like
              </Button>
              <Box
                hideBelow="lg"
                position="absolute"
                insetEnd="8"
                bottom="4"
                fontSize="xs"
                color="fg.muted"
              >
                The arrow keys work too.
              </Box>
            </>
          )}
        </Flex>
      </Column>
    </BottomBar>
  );
}
