import { Flex } from '@chakra-ui/react';
import { ArrowDown } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Message } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import type { LiveConversation } from '@/lib/live/use-live-conversation';
import { useIsVisible } from '../browser-status';
import { useMarkRead } from '../use-mark-read';
import { scrollTopFor, seqOf, unreadBubbles } from './unread-bubbles';

/** A bubble's edge is not enough: its first line has to be in sight. */
const ON_SCREEN_MARGIN = '0px 0px -32px 0px';

interface Props {
  conversation: LiveConversation;
  messages: Message[];
}

/** Marks messages read as they come on screen, and points to those that are still below it. */
export function UnreadCue({ conversation, messages }: Props) {
  const anchor = useRef<HTMLDivElement>(null);
  const isVisible = useIsVisible();
  const [seenSeq, setSeenSeq] = useState(0);
  // A new message is not pointed to before it is known to be off screen.
  const [measuredSeq, setMeasuredSeq] = useState(0);
  useMarkRead(conversation, seenSeq);

  const { partner_id, read_seq } = conversation;
  const unread = messages
    .filter((each) => each.from_user_id === partner_id && each.seq > read_seq && !each.unsent)
    .map(({ seq }) => seq);
  const watched = unread.join();
  useEffect(() => {
    const log = anchor.current?.closest('[role=log]');
    if (!log || !isVisible || !watched) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const seen = entries.filter(({ isIntersecting }) => isIntersecting);
        setSeenSeq((last) => Math.max(last, ...seen.map(({ target }) => seqOf(target))));
        setMeasuredSeq((last) => Math.max(last, ...entries.map(({ target }) => seqOf(target))));
      },
      { root: log, rootMargin: ON_SCREEN_MARGIN },
    );
    for (const bubble of unreadBubbles(log)) observer.observe(bubble);
    return () => observer.disconnect();
  }, [isVisible, watched]);

  function showNext() {
    const log = anchor.current?.closest<HTMLElement>('[role=log]');
    const next = log && unreadBubbles(log).find((bubble) => seqOf(bubble) > seenSeq);
    if (!next) return;
    log.scrollTo({ top: scrollTopFor(next) });
    // The button is about to go, and would take the focus with it.
    log.focus({ preventScroll: true });
  }

  const count = unread.filter((seq) => seq > seenSeq && seq <= measuredSeq).length;
  return (
    <Flex
      ref={anchor}
      position="sticky"
      bottom="0"
      height="0"
      mt="-1"
      align="flex-end"
      justify="center"
    >
      {count > 0 && (
        <Button size="sm" mb="3" boxShadow="raised" onClick={showNext}>
          <ArrowDown />
          {t('{count, plural, one {# new message} other {# new messages}}', { count })}
        </Button>
      )}
    </Flex>
  );
}
