import { Box, Flex } from '@chakra-ui/react';
import { ShieldAlert } from 'lucide-react';
import { msg, t } from '@shared/i18n/translate';
import type { Caution as Kind } from '@shared/scam-signs';
import { SafetyActions } from '@/components/profile-card/safety-actions';
import type { Partner } from '@/lib/wire';

const ADVICE: Record<Kind, string> = {
  money: msg(
    'This may be about money. Never send any to someone you met here, whatever the reason.',
  ),
  paid_content: msg('This may be selling something, which nobody may do here.'),
  other_app: msg(
    'There is no hurry to leave. Scammers like to move to another app, where we cannot help you.',
  ),
};

export function Caution({
  caution,
  partner,
  messageId,
}: {
  caution: Kind;
  partner: Partner;
  messageId: number;
}) {
  return (
    <Flex
      role="note"
      gap="2"
      maxW="min(92%, 26rem)"
      mt="1"
      px="3"
      pt="2.5"
      pb="0.5"
      borderWidth="1px"
      borderRadius="md"
      fontSize="xs"
      color="fg.muted"
    >
      <Box asChild flexShrink={0} color="warning">
        <ShieldAlert size={18} />
      </Box>
      <Box minW={0} lineHeight="1.4" overflowWrap="anywhere">
        {t(ADVICE[caution])} {t('Only you see this.')}
        <SafetyActions person={partner} messageId={messageId} />
      </Box>
    </Flex>
  );
}
