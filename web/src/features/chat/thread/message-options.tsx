import { Flex } from '@chakra-ui/react';
import { Flag, Reply, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Message } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { ReportDialog } from '@/components/moderation/report-dialog';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { api } from '@/lib/api';
import { nameOf } from '@/lib/format';
import { useMe } from '@/lib/session/session';
import type { Partner } from '@/lib/wire';
import { Sheet, SHEET_ROW } from '../sheet';
import { Quote } from './quote';

const EMOJI = ['❤️', '😂', '😮', '😢', '👍', '🙌'];

interface Props {
  message: Message;
  partner: Partner | undefined;
  onReact: (emoji: string | null) => void;
  onReply: () => void;
  onUnsent: (message: Message) => void;
  onClose: () => void;
}

export function MessageOptions({ message, partner, onReact, onReply, onUnsent, onClose }: Props) {
  const { id: messageId, match_id: matchId, from_user_id, reactions, unsent, date } = message;
  const ownId = useMe().id;
  const [step, setStep] = useState<'unsend' | 'report'>();
  const chosen = reactions.find(({ user_id }) => user_id === ownId)?.emoji;
  const closing = (act: () => void) => () => {
    act();
    onClose();
  };

  if (step === 'report') {
    return (
      <ReportDialog
        target={{ userId: from_user_id, name: nameOf(partner), messageId }}
        onClose={onClose}
      />
    );
  }
  if (step === 'unsend') {
    return (
      <ConfirmDialog
        title={t('Unsend this message?')}
        confirmLabel={t('Unsend')}
        onConfirm={() =>
          api('DELETE /v1/messages/:matchId/:messageId', { params: { matchId, messageId } }).then(
            onUnsent,
          )
        }
        onClose={onClose}
      >
        {t(
          'It will be removed for both of you, but they may have already seen it. If they report it within 30 days, a moderator can still read it.',
        )}
      </ConfirmDialog>
    );
  }
  return (
    <Sheet label={t('Message options')} onClose={onClose}>
      <Quote message={message} maxW="full" mx="3" mb="3" />
      {!unsent && (
        <>
          <Flex
            role="group"
            aria-label={t('verb|React')}
            wrap="wrap"
            justify="space-between"
            mb="2"
          >
            {EMOJI.map((emoji) => (
              <Button
                key={emoji}
                variant="ghost"
                size="icon"
                fontSize="26px"
                aria-pressed={emoji === chosen}
                _pressed={{ bg: 'accent.soft', borderColor: 'accent' }}
                onClick={closing(() => onReact(emoji === chosen ? null : emoji))}
              >
                {emoji}
              </Button>
            ))}
          </Flex>
          <Button {...SHEET_ROW} onClick={closing(onReply)}>
            <Reply className="onward" /> {t('verb|Reply')}
          </Button>
        </>
      )}
      {from_user_id !== ownId && (
        <Button {...SHEET_ROW} onClick={() => setStep('report')}>
          <Flag /> {t('Report this message')}
        </Button>
      )}
      {from_user_id === ownId && date?.status !== 'accepted' && date?.status !== 'cancelled' && (
        <Button {...SHEET_ROW} onClick={() => setStep('unsend')}>
          <Undo2 className="onward" /> {t('Unsend')}
        </Button>
      )}
    </Sheet>
  );
}
