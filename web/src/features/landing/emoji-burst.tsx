import { Box } from '@chakra-ui/react';
import type { CSSProperties } from 'react';

const EMOJI = ['💌', '✨', '❤️', '🎉', '🌷', '💫'];
const PARTICLES = 18;

export function EmojiBurst() {
  return (
    <Box
      aria-hidden
      position="absolute"
      top="30%"
      left="50%"
      pointerEvents="none"
      css={{
        '& span': {
          position: 'absolute',
          opacity: 0,
          fontSize: '1.5rem',
          animation: 'burst 1.1s ease-out',
        },
      }}
    >
      {Array.from({ length: PARTICLES }, (_, index) => {
        const angle = (2 * Math.PI * index) / PARTICLES;
        const reach = 80 + 30 * (index % 3);
        const style = {
          '--x': `${Math.cos(angle) * reach}px`,
          '--y': `${Math.sin(angle) * reach}px`,
        };
        return (
          <span key={index} style={style as CSSProperties}>
            {EMOJI[index % EMOJI.length]}
          </span>
        );
      })}
    </Box>
  );
}
