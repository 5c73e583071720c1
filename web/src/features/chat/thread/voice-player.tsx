import { Box, chakra, Flex, type FlexProps } from '@chakra-ui/react';
import { Pause, Play } from 'lucide-react';
import { useRef, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { formatSeconds, SILENCE, Waveform } from '../waveform';

interface Props extends FlexProps {
  url: string;
  seconds: number;
  waveform: number[];
}

export function VoicePlayer({ url, seconds, waveform, ...box }: Props) {
  const audio = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<'paused' | 'playing' | 'failed'>('paused');
  const [at, setAt] = useState(0);

  function toggle() {
    const own = audio.current;
    if (state === 'playing') return own?.pause();
    for (const other of document.querySelectorAll('audio')) other.pause();
    if (state === 'failed') own?.load();
    // A file that cannot be played also raises the element's error event.
    own?.play().catch(() => undefined);
  }

  function seek(to: number) {
    if (audio.current) audio.current.currentTime = to;
    setAt(to);
  }

  return (
    <Flex role="group" aria-label={t('Voice note')} minW={0} {...box}>
      {/* Playback runs left to right in every language, while the bubble's corners follow the page. */}
      <Flex dir="ltr" flex="1" align="center" gap="1" minW={0} ps="0.5" pe="3" py="0.5">
        <audio
          ref={audio}
          src={url}
          preload="none"
          onPlay={() => setState('playing')}
          onPause={() => setState((now) => (now === 'failed' ? now : 'paused'))}
          onError={() => setState('failed')}
          onEnded={() => setAt(0)}
          onTimeUpdate={(event) => setAt(event.currentTarget.currentTime)}
        />
        <Button
          variant="ghost"
          size="icon"
          color="inherit"
          _hover={{ bg: '#8883' }}
          _focusVisible={{ outlineColor: 'currentColor', outlineOffset: '-4px' }}
          aria-label={state === 'playing' ? t('playback|Pause') : t('playback|Play')}
          onClick={toggle}
        >
          {state === 'playing' ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </Button>
        {state === 'failed' ? (
          <Box role="alert" dir="auto" flex="1" minW={0} fontSize="xs" lineHeight="1.2">
            {t('This could not be played.')}
          </Box>
        ) : (
          <Flex
            position="relative"
            flex="1"
            minW={0}
            borderRadius="sm"
            css={{ '&:has(:focus-visible)': { outline: '2px solid' } }}
          >
            <Waveform bars={waveform.length > 0 ? waveform : SILENCE} played={at / seconds} />
            <chakra.input
              type="range"
              aria-label={t('playback|Position')}
              aria-valuetext={t('{elapsed} of {duration}', {
                elapsed: formatSeconds(at),
                duration: formatSeconds(Math.ceil(seconds)),
              })}
              max={Math.ceil(seconds)}
              value={at}
              position="absolute"
              inset="0"
              boxSize="full"
              opacity={0}
              cursor="pointer"
              onChange={(event) => seek(event.target.valueAsNumber)}
            />
          </Flex>
        )}
        <Box ms="1" fontSize="xs" fontVariantNumeric="tabular-nums">
          {formatSeconds(at > 0 ? at : Math.max(1, Math.round(seconds)))}
        </Box>
      </Flex>
    </Flex>
  );
}
