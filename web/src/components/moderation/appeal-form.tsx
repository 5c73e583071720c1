import { Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { standingQuery } from './use-standing';

/** Without an id it appeals the restriction in force. */
export function AppealForm({ sanctionId }: { sanctionId?: number }) {
  const [message, setMessage] = useState('');
  const appeal = useMutation({
    mutationFn: () => api('POST /v1/mod/appeal', { body: { message, sanction_id: sanctionId } }),
    onSuccess: (standing) => queryClient.setQueryData(standingQuery.queryKey, standing),
  });
  useUnsavedWork(hasVisibleText(message) && !appeal.isSuccess);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    appeal.mutate();
  }

  return (
    <Stack as="form" gap="4" onSubmit={submit}>
      <Field
        label={t('Your appeal')}
        hint={t('Tell us what we missed, or what you would do differently.')}
      >
        {(control) => (
          <Textarea
            {...control}
            required
            rows={5}
            dir="auto"
            value={message}
            onChange={(event) => setMessage(event.target.value)}
          />
        )}
      </Field>
      {appeal.error && <Banner>{messageOf(appeal.error, t('Failed to submit appeal'))}</Banner>}
      <Button
        type="submit"
        alignSelf="start"
        disabled={!hasVisibleText(message) || appeal.isPending}
      >
        {t('Submit appeal')}
      </Button>
    </Stack>
  );
}
