import { Flex } from '@chakra-ui/react';
import { VOICE } from '@shared/limits';

const LOWEST_PERCENT = 12;

export const SILENCE = Array<number>(VOICE.waveformBars).fill(0);

/** 0:07 */
export const formatSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** Bars from 0 to 100, of which the share `played` is drawn solid. */
export function Waveform({ bars, played = 1 }: { bars: number[]; played?: number }) {
  return (
    <Flex
      aria-hidden
      flex="1"
      minW={0}
      align="center"
      h="28px"
      css={{ '& > *': { flex: 1, mx: '0.4%', bg: 'currentColor', borderRadius: 'full' } }}
    >
      {bars.map((level, index) => (
        <span
          key={index}
          style={{
            height: `${Math.max(level, LOWEST_PERCENT)}%`,
            opacity: index < played * bars.length ? 1 : 0.5,
          }}
        />
      ))}
    </Flex>
  );
}
