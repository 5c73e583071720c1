import { chakra, Flex } from '@chakra-ui/react';
import { Mic, SendHorizontal, X } from 'lucide-react';
import {
  type KeyboardEvent,
  memo,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Message } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { TEXT_LENGTH } from '@shared/limits';
import { fitsLength, hasVisibleText } from '@shared/text';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { noteKeystroke } from '@/lib/reading';
import { sendMessage, type Upload } from '@/lib/send-queue';
import { useMe } from '@/lib/session/session';
import { Quote } from '../thread/quote';
import { useAnnounceTyping } from '../use-typing';
import { looksAbusive } from './looks-abusive';
import { MoreToSend } from './more-to-send';
import { usesTouchKeyboard } from './touch-keyboard';
import { useDraft } from './use-draft';
import { VoiceBar } from './voice-bar';

/** Safari ends a composition before its Enter arrives, and marks that key with this code instead. */
const IME_KEY_CODE = 229;

export interface ComposerHandle {
  startFrom: (opener: string) => void;
}

interface Props {
  ref: Ref<ComposerHandle>;
  matchId: number;
  partnerId: number;
  allowsPhotos: boolean;
  partnerAllowsPhotos: boolean;
  replyId: number | undefined;
  /** That message, once it is known. */
  quoted: Message | undefined;
  onReplyEnd: () => void;
}

function SecondThought({ onSend, onClose }: { onSend: () => void; onClose: () => void }) {
  return (
    <Dialog title={t('Send this?')} onClose={onClose}>
      <chakra.p color="fg.muted">
        {t('It may come across as hurtful, and they could report it.')}
      </chakra.p>
      <DialogActions>
        <Button onClick={onClose}>{t('Edit it')}</Button>
        <Button variant="ghost" onClick={onSend}>
          {t('Send anyway')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** It holds the draft itself, so that a keystroke does not draw the messages again. */
export const Composer = memo(function Composer({
  ref,
  matchId,
  partnerId,
  replyId,
  quoted,
  onReplyEnd,
  ...photos
}: Props) {
  const input = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useDraft('draft', matchId);
  const typing = useAnnounceTyping({ matchId, ownId: useMe().id, partnerId });
  const [mode, setMode] = useState<'recording' | 'asking'>();
  const askedAbout = useRef<string>(undefined);
  const content = draft.trim();
  const isTooLong = !fitsLength(content, TEXT_LENGTH.message);
  const canSend = hasVisibleText(content) && !isTooLong;

  useLayoutEffect(() => {
    const style = input.current?.style;
    style?.setProperty('height', 'auto');
    // Measuring lays the page out, which would hold up the message that has just emptied the field.
    if (draft !== '') style?.setProperty('height', `${(input.current?.scrollHeight ?? 0) + 2}px`);
  }, [draft, mode]);

  useEffect(() => {
    if (replyId) input.current?.focus();
  }, [replyId]);

  useImperativeHandle(ref, () => ({
    startFrom(opener) {
      setDraft(opener);
      input.current?.focus();
    },
  }));

  function type(text: string) {
    setDraft(text);
    noteKeystroke();
    if (text.trim() !== '') typing.onKeystroke();
  }

  function queue(text: string, upload?: Upload) {
    sendMessage(matchId, { content: text, reply_to: replyId, upload });
    typing.onSent();
    onReplyEnd();
  }

  function send() {
    if (!canSend) return;
    const asks = askedAbout.current !== content && looksAbusive(content);
    askedAbout.current = asks ? content : undefined;
    setMode(asks ? 'asking' : undefined);
    if (asks) return;
    queue(content);
    setDraft('');
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onReplyEnd();
    const isComposing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
    // A touch keyboard has no other way to add a line.
    if (usesTouchKeyboard() && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    send();
  }

  return (
    <chakra.div p="3" pb="max(0.75rem, env(safe-area-inset-bottom))" borderTopWidth="1px">
      {isTooLong && (
        <chakra.p role="alert" px="2" pb="2" fontSize="sm" color="danger">
          {t(
            'A message can have at most {count, plural, one {# character} other {# characters}}.',
            { count: TEXT_LENGTH.message },
          )}
        </chakra.p>
      )}
      {replyId && (
        <Flex role="group" aria-label={t('Replying to')} align="center" mt="-2" mb="1">
          <Quote message={quoted} flex="1" maxW="none" mt="1" />
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('Cancel the reply')}
            onClick={onReplyEnd}
          >
            <X />
          </Button>
        </Flex>
      )}
      {mode === 'recording' && (
        <VoiceBar
          onSend={(recording) => queue(t('Voice note'), recording)}
          onClose={() => setMode(undefined)}
        />
      )}
      <Flex display={mode === 'recording' ? 'none' : 'flex'} align="flex-end" gap="1.5">
        <MoreToSend matchId={matchId} {...photos} onPhoto={(file) => queue(t('Photo'), { file })} />
        <Textarea
          ref={input}
          aria-label={t('noun|Message')}
          placeholder={t('Write a message')}
          // An empty field would be left to right, whatever its placeholder.
          dir={draft === '' ? undefined : 'auto'}
          rows={1}
          maxH="40"
          py="2.5"
          minH="11"
          resize="none"
          borderRadius="1.4rem"
          value={draft}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        {draft === '' && (
          <Button
            variant="ghost"
            size="icon"
            mx="-1"
            aria-label={t('Record a voice note')}
            title={t('Record a voice note')}
            onClick={() => setMode('recording')}
          >
            <Mic />
          </Button>
        )}
        {/* The press leaves the focus in the field, so that a phone's keyboard stays up. */}
        <Button
          size="icon"
          aria-label={t('Send')}
          disabled={!canSend}
          onClick={send}
          onMouseDown={(event) => event.preventDefault()}
        >
          <SendHorizontal className="onward" />
        </Button>
      </Flex>
      {mode === 'asking' && <SecondThought onSend={send} onClose={() => setMode(undefined)} />}
    </chakra.div>
  );
});
