import { Flex, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PlannedDate } from '@shared/api/messages';
import { msg, t } from '@shared/i18n/translate';
import { CalendarButton, TellAFriendButton } from '@/components/dates/date-tools';
import { WhenAndWhere } from '@/components/dates/when-and-where';
import { Button, TextLink } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { MemberText } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { Badge } from '@/components/ui/surfaces';
import { api } from '@/lib/api';
import { useMe } from '@/lib/session/session';
import { ProposeDate } from './propose-date';

const STATUSES = {
  proposed: { tone: 'accent', label: msg('Date idea') },
  accepted: { tone: 'success', label: msg('It’s a date') },
  declined: { tone: 'neutral', label: msg('Declined') },
  cancelled: { tone: 'neutral', label: msg('Cancelled') },
} as const;

interface Props {
  matchId: number;
  date: PlannedDate;
  isOwn: boolean;
}

function Answers({ matchId, date, isOwn }: Props) {
  const { id, status } = date;
  const [open, setOpen] = useState<'another' | 'cancel'>();
  const close = () => setOpen(undefined);
  const send = (answer: 'accept' | 'decline' | 'cancel') =>
    api('POST /v1/dates/:id/answer', { params: { id }, body: { answer, announce: true } });
  const answer = useMutation({ mutationFn: send });
  const isAsked = status === 'proposed' && !isOwn;
  const isOpen = status === 'accepted' || status === 'proposed';
  const small = { size: 'sm', disabled: answer.isPending } as const;
  return (
    <>
      {answer.error && <Notice fontSize="sm">{answer.error.message}</Notice>}
      <Flex wrap="wrap" gap="2" _empty={{ display: 'none' }}>
        {isAsked && (
          <>
            <Button {...small} px="5" onClick={() => answer.mutate('accept')}>
              {t('Accept')}
            </Button>
            <Button {...small} variant="outline" onClick={() => answer.mutate('decline')}>
              {t('Decline')}
            </Button>
            <Button {...small} variant="outline" onClick={() => setOpen('another')}>
              {t('Suggest another')}
            </Button>
          </>
        )}
        {status === 'accepted' && (
          <>
            <TellAFriendButton dateId={id} />
            <CalendarButton dateId={id} />
          </>
        )}
        {isOpen && !isAsked && (
          <Button {...small} variant="outline" onClick={() => setOpen('cancel')}>
            {t('Call it off')}
          </Button>
        )}
      </Flex>
      {open === 'another' && <ProposeDate matchId={matchId} place={date.place} onClose={close} />}
      {open === 'cancel' && (
        <ConfirmDialog
          title={t('Call this date off?')}
          confirmLabel={t('Call it off')}
          cancelLabel={t('date|Keep it')}
          onConfirm={() => send('cancel')}
          onClose={close}
        >
          {t('They get a message that says so.')}
        </ConfirmDialog>
      )}
    </>
  );
}

export function DateCard({ isFirst, ...props }: Props & { isFirst: boolean }) {
  const { date, isOwn } = props;
  const [isAhead] = useState(() => Date.parse(date.starts_at) > Date.now());
  const { tone, label } = STATUSES[date.status];
  const canAnswer = !useMe().impersonated && isAhead;
  const isOff = tone === 'neutral';
  return (
    <Stack
      role="group"
      aria-label={t('meeting|Date')}
      gap="3"
      width="20rem"
      minW={0}
      my="1"
      p="4"
      bg="bg"
      color={isOff ? 'fg.muted' : undefined}
      borderWidth="1px"
      borderColor={isOff ? 'border' : tone}
      borderRadius="lg"
    >
      <Badge tone={tone} alignSelf="flex-start">
        {date.status === 'proposed' && isOwn && isAhead
          ? t('Date idea · waiting for an answer')
          : t(label)}
      </Badge>
      <WhenAndWhere date={date} />
      {date.note && <MemberText fontSize="sm">{date.note}</MemberText>}
      {canAnswer && <Answers {...props} />}
      {isFirst && (
        <TextLink to="/safety" alignSelf="flex-start" py="0.5" fontSize="sm">
          {t('Meeting safely')}
        </TextLink>
      )}
    </Stack>
  );
}
