import { Flex, Stack } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type SubmitEvent, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { splitList } from '@shared/text';
import { EntryChips } from '@/components/profile-form/entry-chips';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { queryClient } from '@/lib/queries';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { settingsQuery } from '@/lib/use-settings';

/** The list is saved whole, so it is read afresh: another device may have added to it. */
async function changeWords(change: (words: string[]) => string[]): Promise<void> {
  const hidden_words = change((await api('GET /v1/account/settings')).hidden_words);
  const saved = await api('PUT /v1/account/settings', { body: { hidden_words } });
  queryClient.setQueryData(settingsQuery.queryKey, saved);
}

export function HiddenWordsField() {
  const words = useQuery(settingsQuery).data?.hidden_words ?? [];
  const [typed, setTyped] = useState('');
  const save = useMutation({ scope: { id: 'settings' }, mutationFn: changeWords });
  useUnsavedWork(typed.trim() !== '');

  function add(event: SubmitEvent) {
    event.preventDefault();
    const clear = () => setTyped((now) => (now === typed ? '' : now));
    save.mutate((known) => [...known, ...splitList(typed)], { onSuccess: clear });
  }

  return (
    <Stack as="form" gap="3" onSubmit={add}>
      <Field
        label={t('Words, phrases or emoji to hide')}
        hint={t(
          'Messages and comments that contain one of these are hidden until you tap them, and you get no email or notification about them. The sender is not told.',
        )}
        error={save.error ? messageOf(save.error, t('Could not save changes')) : undefined}
      >
        {(control) => (
          <Flex align="center" gap="2">
            <Input
              {...control}
              dir="auto"
              autoCapitalize="none"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" variant="outline" disabled={typed.trim() === ''}>
              {t('Add')}
            </Button>
          </Flex>
        )}
      </Field>
      <EntryChips
        label={t('Your hidden words')}
        areChosen
        entries={words}
        nameOf={(word) => word}
        onTap={(word) => save.mutate((known) => known.filter((each) => each !== word))}
      />
    </Stack>
  );
}
