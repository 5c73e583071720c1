import { Flex, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useRef, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { DATES, DAY_MS } from '@shared/limits';
import { Button } from '@/components/ui/button';
import { Input, Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';

/** On this device's calendar, as a date field takes it. */
function dayIn(days: number): string {
  const time = new Date(Date.now() + days * DAY_MS);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

interface Props {
  matchId: number;
  place?: string;
  onClose: () => void;
}

export function ProposeDate({ matchId, place = '', onClose }: Props) {
  const [form, setForm] = useState({ day: '', time: '19:00', place, note: '' });
  const [days] = useState(() => ({ min: dayIn(0), max: dayIn(DATES.daysAhead) }));
  // The same for a retry, and new once anything has been changed.
  const clientId = useRef<string>(undefined);
  const propose = useMutation({
    mutationFn: () =>
      api('POST /v1/messages/:matchId/dates', {
        params: { matchId },
        body: {
          // As on the clock: the server knows when the zone's clocks change.
          starts_at: `${form.day}T${form.time}`,
          time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
          place: form.place,
          note: form.note,
          client_id: (clientId.current ??= crypto.randomUUID()),
        },
      }),
    onSuccess: onClose,
  });
  const {
    starts_at,
    place: placeError,
    note,
  } = propose.error instanceof ApiError ? propose.error.fields : {};

  const bind = (name: keyof typeof form) => ({
    value: form[name],
    onChange({ target }: { target: { value: string } }) {
      clientId.current = undefined;
      setForm({ ...form, [name]: target.value });
    },
  });
  function submit(event: SubmitEvent) {
    event.preventDefault();
    propose.mutate();
  }

  return (
    <Dialog title={t('Suggest a date')} onClose={onClose}>
      <Stack as="form" gap="4" onSubmit={submit}>
        <Flex wrap="wrap" gap="3">
          <Field label={t('Day')} flex="4 1 9rem" error={starts_at}>
            {(control) => (
              <Input {...control} {...bind('day')} {...days} type="date" px="3" required />
            )}
          </Field>
          <Field label={t('clock|Time')} flex="3 1 7.5rem">
            {(control) => <Input {...control} {...bind('time')} type="time" px="3" required />}
          </Field>
        </Flex>
        <Field
          label={t('Place')}
          hint={t('Somewhere public and busy is best for a first date.')}
          error={placeError}
        >
          {(control) => <Input {...control} {...bind('place')} dir="auto" required />}
        </Field>
        <Field label={t('Note (optional)')} error={note}>
          {(control) => <Textarea {...control} {...bind('note')} dir="auto" rows={2} />}
        </Field>
        {propose.error && !(starts_at ?? placeError ?? note) && (
          <Notice>{propose.error.message}</Notice>
        )}
        <DialogActions mt="0">
          <Button variant="ghost" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button type="submit" disabled={propose.isPending}>
            {t('Suggest it')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
