import { chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type SubmitEvent, useEffect, useRef, useState } from 'react';
import {
  COMPLAINT_KINDS,
  COMPLAINT_LABELS,
  type ComplaintKind,
  mayBeAnonymous,
  TAKEDOWN_HOURS,
} from '@shared/complaints';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button, TextLink } from '@/components/ui/button';
import { Input, Select, Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { GoodFaith } from './good-faith';

export interface Receipt {
  id: number;
  email: string;
}

const BLANK = { kind: '', location: '', explanation: '', name: '', email: '' };

export function ComplaintForm({ onReceived }: { onReceived: (receipt: Receipt) => void }) {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(BLANK);
  const [goodFaith, setGoodFaith] = useState(false);
  useUnsavedWork(Object.values(typed).some((text) => text.trim() !== ''));
  const body = { ...typed, kind: typed.kind as ComplaintKind, good_faith: goodFaith };
  const send = useMutation(
    {
      mutationFn: (sent: typeof body) => api('POST /v1/complaints', { body: sent }),
      onSuccess: ({ id }, { email }) => onReceived({ id, email: email.trim() }),
    },
    queryClient,
  );
  useEffect(() => {
    if (send.error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [send.error]);

  const refused = send.error instanceof ApiError ? send.error.fields : {};
  const errorOf = (name: keyof typeof body) =>
    body[name] === send.variables?.[name] ? refused[name] : undefined;
  const bind = (name: keyof typeof BLANK) => ({
    value: typed[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      setTyped((before) => ({ ...before, [name]: target.value })),
  });
  const isOptional = mayBeAnonymous(typed.kind);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    send.mutate(body);
  }

  return (
    <Stack asChild gap="5">
      <form ref={form} noValidate onSubmit={submit}>
        <Field
          label={t('What is it about?')}
          hint={
            typed.kind === 'intimate' &&
            t(
              'This includes faked images. We decide within {hours, plural, one {# hour} other {# hours}}. Tell us where the image is, and do not send us a copy.',
              { hours: TAKEDOWN_HOURS },
            )
          }
          error={errorOf('kind')}
        >
          {(control) => (
            <Select {...control} {...bind('kind')} required>
              <option value="">{t('Choose one')}</option>
              {COMPLAINT_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {t(COMPLAINT_LABELS[kind])}
                </option>
              ))}
            </Select>
          )}
        </Field>
        <Field
          label={t('What is the content, and where is it?')}
          hint={t(
            'Give a link, or the profile’s name, age and town, and which photo or words you mean.',
          )}
          error={errorOf('location')}
        >
          {(control) => (
            <Textarea {...control} {...bind('location')} required rows={3} dir="auto" />
          )}
        </Field>
        <Field
          label={t('Why is it illegal or a misuse of the site?')}
          error={errorOf('explanation')}
        >
          {(control) => (
            <Textarea {...control} {...bind('explanation')} required rows={6} dir="auto" />
          )}
        </Field>
        <Field
          label={isOptional ? t('Your name (optional)') : t('Your name')}
          hint={t('The person you are complaining about will not see your complaint or your name.')}
          error={errorOf('name')}
        >
          {(control) => (
            <Input
              {...control}
              {...bind('name')}
              required={!isOptional}
              autoComplete="name"
              dir="auto"
            />
          )}
        </Field>
        <Field
          label={isOptional ? t('Your email address (optional)') : t('Your email address')}
          hint={t('We will send a confirmation and our answer to this address.')}
          error={errorOf('email')}
        >
          {(control) => (
            <Input
              {...control}
              {...bind('email')}
              required={!isOptional}
              type="email"
              autoComplete="email"
              dir="ltr"
            />
          )}
        </Field>
        <GoodFaith checked={goodFaith} onChange={setGoodFaith} error={errorOf('good_faith')} />
        {send.error && (
          <Banner>
            {Object.keys(refused).some((name) => name in body)
              ? t('Your complaint was not sent. Please check the highlighted fields.')
              : send.error.message}
          </Banner>
        )}
        <Button type="submit" alignSelf="start" disabled={send.isPending}>
          {t('Send complaint')}
        </Button>
        <chakra.p fontSize="sm" color="fg.muted">
          {rich('The <link>privacy notice</link> explains what we keep.', {
            // In a tab of its own, so that what has been typed stays.
            link: <TextLink to="/privacy" target="_blank" />,
          })}
        </chakra.p>
      </form>
    </Stack>
  );
}
