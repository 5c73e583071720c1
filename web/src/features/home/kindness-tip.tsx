import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { msg, t } from '@shared/i18n/translate';
import { Panel } from '@/components/ui/surfaces';

/** One for each day of the week. */
const TIPS = [
  msg('There is a real person behind every profile, and they are probably a little nervous too.'),
  msg('Ask about something they wrote. Being noticed is the best compliment.'),
  msg('A kind, clear no is a gift. Silence leaves people wondering.'),
  msg('Reply at your own pace, and let others reply at theirs.'),
  msg('Say what you are looking for early. It saves you both time.'),
  msg('Be curious before you try to be impressive.'),
  msg('Meet somewhere public, tell a friend, and make it easy for both of you to leave.'),
];

export function KindnessTip() {
  const [tip] = useState(() => TIPS[new Date().getDay()]);
  return (
    <Panel
      as="section"
      display="flex"
      flexDirection="column"
      justifyContent="center"
      gap="3"
      bg="bg.subtle"
      borderColor="transparent"
    >
      <chakra.h2 textStyle="eyebrow" color="fg.muted">
        {t('Kindness tip')}
      </chakra.h2>
      <chakra.p textStyle="section" fontWeight="normal" lineHeight="1.3">
        {tip && t(tip)}
      </chakra.p>
    </Panel>
  );
}
