import { Box, Flex, type FlexProps } from '@chakra-ui/react';
import { ShieldAlert } from 'lucide-react';
import { msg, t } from '@shared/i18n/translate';
import type { Caution as Kind } from '@shared/scam-signs';

const ADVICE: Record<Kind, string> = {
  money: msg(
    'This message may be about money. Never send money to someone you met here, whatever the reason.',
  ),
  paid_content: msg('This message may be trying to sell you something, which is not allowed here.'),
  other_app: msg(
    'Take your time before moving to another app. Scammers often ask for this, and we cannot help you there.',
  ),
};

/** Beside what someone else has written, in a chat or with a like. `children` are ways to act on it. */
export function Caution({ kind, children, ...box }: FlexProps & { kind: Kind }) {
  return (
    <Flex
      role="note"
      gap="2"
      px="3"
      py="2.5"
      borderWidth="1px"
      borderRadius="md"
      fontSize="xs"
      color="fg.muted"
      {...box}
    >
      <Box asChild flexShrink={0} color="warning">
        <ShieldAlert size={18} />
      </Box>
      <Box minW={0} lineHeight="1.4" overflowWrap="anywhere">
        {t(ADVICE[kind])} {t('Only you can see this.')}
        {children}
      </Box>
    </Flex>
  );
}
