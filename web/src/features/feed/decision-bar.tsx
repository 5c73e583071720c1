import { Box, Flex } from '@chakra-ui/react';
import { Heart, MessageCircle, SkipForward, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { BottomBar } from '@/components/ui/bottom-bar';
import { Button } from '@/components/ui/button';
import { Column } from '@/components/ui/surfaces';
import type { Candidate } from '@/lib/wire';
import type { Feed } from './feed-store';
import { decisionKeys } from './use-arrow-keys';

const wide = {
  size: 'lg',
  flex: '1',
  px: '3',
  overflowWrap: 'normal',
  maxW: '12rem',
  minH: '52px',
  touchAction: 'manipulation',
  // Keeps the four buttons on one row where Pass and Like are longer words.
  css: {
    '@container (max-width: 22rem)': { px: '2', gap: '1', fontSize: 'md' },
    '@container (max-width: 19rem)': { '& svg': { display: 'none' } },
  },
  // Dims late, so that only a long hold shows and the buttons do not blink at every card.
  _disabled: { cursor: 'pointer', transition: 'opacity 0.15s 0.5s' },
} as const;

function OpenChat({ matchId }: { matchId: number | undefined }) {
  const navigate = useNavigate();
  const [isMissing, setMissing] = useState(false);
  return (
    <>
      {isMissing && (
        <Banner width="full">
          {t('Missing match id; cannot open chat.')} {t('You can find the chat under Matches.')}
        </Banner>
      )}
      <Button
        size="lg"
        onClick={() => (matchId ? void navigate(`/chat/${matchId}`) : setMissing(true))}
      >
        <MessageCircle /> {t('Open Chat')}
      </Button>
    </>
  );
}

interface Props {
  feed: Feed;
  candidate: Candidate;
  isHeld: boolean;
  /** Replaces Pass and Like with Open Chat. */
  readOnly: { matchId: number | undefined } | false;
  canSkip: boolean;
  canUndo: boolean;
  error: string | null;
}

export function DecisionBar({ feed, candidate, isHeld, readOnly, canSkip, canUndo, error }: Props) {
  return (
    <BottomBar py="2.5">
      <Column maxW="62rem" position="relative">
        {error && <Banner mb="2.5">{t('Error: {error}', { error })}</Banner>}
        <Flex wrap="wrap" justify="center" align="center" gap={{ base: '2', md: '3' }}>
          {readOnly ? (
            <OpenChat matchId={readOnly.matchId} />
          ) : (
            <>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t('Undo')}
                title={t('Undo your last pass or like')}
                aria-disabled={!canUndo}
                onClick={feed.undo}
              >
                <Undo2 className="onward" />
              </Button>
              <Button
                {...wide}
                variant="outline"
                aria-keyshortcuts={decisionKeys().pass}
                aria-disabled={isHeld}
                onClick={() => feed.decide(candidate, false)}
              >
                <X /> {t('verb|Pass')}
              </Button>
              <Button
                {...wide}
                aria-keyshortcuts={decisionKeys().like}
                aria-disabled={isHeld}
                onClick={() => feed.decide(candidate, true)}
              >
                <Heart fill="currentColor" /> {t('verb|Like')}
              </Button>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t('Skip for now')}
                title={t('Skip for now, without deciding')}
                aria-disabled={!canSkip}
                onClick={() => canSkip && feed.skip()}
              >
                <SkipForward className="onward" />
              </Button>
              <Box
                hideBelow="lg"
                position="absolute"
                insetEnd="8"
                bottom="4"
                maxW="11rem"
                textAlign="end"
                fontSize="xs"
                color="fg.muted"
              >
                {t('The arrow keys work too.')}
              </Box>
            </>
          )}
        </Flex>
      </Column>
    </BottomBar>
  );
}
