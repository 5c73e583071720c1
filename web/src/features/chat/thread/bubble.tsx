import { Box, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { t } from '@shared/i18n/translate';
import { MemberText } from '@/components/ui/member-text';

/** A ring that fades. Animating a shadow instead would paint the whole chat again at each frame. */
const UNREAD_PULSE = {
  position: 'relative',
  _after: {
    content: '""',
    position: 'absolute',
    inset: 0,
    borderRadius: 'inherit',
    boxShadow: 'inset 0 0 0 3px var(--chakra-colors-accent)',
    opacity: 0,
    pointerEvents: 'none',
    animation: 'pulse 1.6s ease-in-out',
  },
};

interface BubbleProps {
  isOwn: boolean;
  pulses?: boolean;
  /** Its `seq`, for as long as it is unread. */
  unreadSeq?: number;
  /** Above the bubble. */
  context?: ReactNode;
  /** Beside it, towards the middle. */
  aside?: ReactNode;
  /** Under it. */
  below?: ReactNode;
  note?: ReactNode;
  children: ReactNode;
}

/** The place of one message, whatever it holds. */
export function Bubble(props: BubbleProps) {
  const { isOwn, pulses, unreadSeq, context, aside, below, note, children } = props;
  return (
    <Flex
      data-unread={unreadSeq}
      direction="column"
      align={isOwn ? 'flex-end' : 'flex-start'}
      css={{ '&:is(:hover, :focus-within) [data-aside]': { opacity: 1 } }}
    >
      {context}
      <Flex direction={isOwn ? 'row-reverse' : 'row'} align="center" maxW="min(100%, 37rem)">
        <chakra.span srOnly>{isOwn ? t('You:') : t('Them:')}</chakra.span>
        <Flex
          minW={0}
          borderRadius="lg"
          borderEndStartRadius="0.375rem"
          css={pulses ? UNREAD_PULSE : undefined}
        >
          {children}
        </Flex>
        <Box width="44px" flexShrink={0}>
          {aside}
        </Box>
      </Flex>
      {below}
      {note && (
        <Box px="1" pt="1" pb="2" fontSize="xs" color="fg.muted">
          {note}
        </Box>
      )}
    </Flex>
  );
}

export const bubbleLook = (isOwn: boolean) =>
  isOwn
    ? { borderRadius: 'lg', bg: 'accent', color: 'accent.contrast', borderEndEndRadius: '0.375rem' }
    : { borderRadius: 'lg', bg: 'bg.subtle', color: 'fg', borderEndStartRadius: '0.375rem' };

export function Words({
  isOwn,
  onTap,
  children,
}: {
  isOwn: boolean;
  onTap?: () => void;
  children: string;
}) {
  return (
    <MemberText
      minW={0}
      px="4"
      py="2.5"
      lineHeight="1.4"
      {...bubbleLook(isOwn)}
      // A mouse has the button that shows on hover, and clicks here to select text.
      onClick={() => matchMedia('(hover: none)').matches && onTap?.()}
    >
      {children}
    </MemberText>
  );
}
