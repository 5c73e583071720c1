import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { ArrowUp, Plus, Shuffle, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { t, term } from '@shared/i18n/translate';
import { PROMPTS_PER_PROFILE, TEXT_LENGTH } from '@shared/limits';
import { PROMPTS, promptText } from '@shared/prompts';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { LengthHint } from '@/components/ui/length-hint';
import { ConflictingEdits } from './conflicting-edits';
import type { SetAside } from './form-values';
import { PromptPicker } from './prompt-picker';
import { useFormField } from './use-form-field';

const OFFERED = 3;
const quiet = { variant: 'ghost', size: 'sm', color: 'fg.muted' } as const;

export function PromptsField() {
  const { value, error, set } = useFormField('prompts');
  const intent = useFormField('intent').value || null;
  /** The place that the picker fills. */
  const [picking, setPicking] = useState<number>();
  const [picked, setPicked] = useState<string>();
  const [removed, setRemoved] = useState<{ id: string; answer: string; place: number }[]>([]);
  const box = useRef<HTMLDivElement>(null);
  // After the picker has closed, which gives the focus back to its button.
  useEffect(() => box.current?.querySelector<HTMLElement>(`[name="${picked}"]`)?.focus(), [picked]);

  function pick(place: number, id: string) {
    set(value.toSpliced(place, 1, { id, answer: value[place]?.answer ?? '' }));
    setPicking(undefined);
    setPicked(id);
  }

  function remove(place: number, { id, answer }: (typeof value)[number]) {
    set(value.toSpliced(place, 1));
    if (hasVisibleText(answer))
      setRemoved([...removed.filter((each) => each.id !== id), { id, answer, place }]);
  }

  /** Where there are then too many, the member is asked to remove one. */
  function putBack({ id, text }: Pick<SetAside, 'id' | 'text'>, place = value.length) {
    const taken = value.findIndex((each) => each.id === id);
    const prompt = { id, answer: text };
    set(taken < 0 ? value.toSpliced(place, 0, prompt) : value.with(taken, prompt));
    setRemoved(removed.filter((each) => each.id !== id));
  }

  const undoable = removed.filter(({ id }) => !value.some((each) => each.id === id));
  const offered =
    value.length > 0 ? [] : PROMPTS.filter((each) => each.intent === intent).slice(0, OFFERED);

  return (
    <Stack
      ref={box}
      role="group"
      aria-label={t('Prompts')}
      data-field="prompts"
      gap="3"
      borderRadius="md"
    >
      <div>
        <chakra.p fontSize="sm" fontWeight="semibold">
          {t('Prompts')}
        </chakra.p>
        <chakra.p fontSize="sm" color={error ? 'danger' : 'fg.muted'}>
          {error ??
            t('Answer up to three. People can like an answer and reply to it, so be specific.')}
        </chakra.p>
      </div>
      {value.map((prompt, place) => (
        <Box key={prompt.id} p="4" pb="1" bg="bg.subtle" borderRadius="lg">
          <Field
            label={term(promptText(prompt.id) ?? '')}
            hint={<LengthHint text={prompt.answer} max={TEXT_LENGTH.promptAnswer} />}
          >
            {(control) => (
              <Textarea
                {...control}
                name={prompt.id}
                dir="auto"
                rows={3}
                fontFamily="heading"
                fontSize="lg"
                lineHeight="1.35"
                value={prompt.answer}
                onChange={(event) =>
                  set(value.with(place, { ...prompt, answer: event.target.value }))
                }
              />
            )}
          </Field>
          <Flex wrap="wrap" mx="-3" mt="1">
            <Button
              {...quiet}
              aria-label={t('Change prompt {number}', { number: place + 1 })}
              onClick={() => setPicking(place)}
            >
              <Shuffle /> {t('verb|Change')}
            </Button>
            <Button
              {...quiet}
              aria-label={t('Remove prompt {number}', { number: place + 1 })}
              onClick={() => remove(place, prompt)}
            >
              <Trash2 /> {t('Remove')}
            </Button>
            {place > 0 && (
              <Button
                {...quiet}
                ms="auto"
                aria-label={t('Move prompt {number} up', { number: place + 1 })}
                title={t('Move up')}
                onClick={() => set(value.toSpliced(place, 1).toSpliced(place - 1, 0, prompt))}
              >
                <ArrowUp />
              </Button>
            )}
          </Flex>
        </Box>
      ))}
      {undoable.map(({ id, answer, place }) => (
        <Banner
          key={id}
          tone="accent"
          fontSize="sm"
          action={
            <Button
              variant="outline"
              size="sm"
              onClick={() => putBack({ id, text: answer }, place)}
            >
              {t('Undo')}
            </Button>
          }
        >
          {t('You removed “{prompt}”.', { prompt: term(promptText(id) ?? '') })}
        </Banner>
      ))}
      <ConflictingEdits of="prompts" onUse={putBack} />
      {offered.map(({ id, text }) => (
        <Button
          key={id}
          variant="outline"
          justifyContent="space-between"
          minH="14"
          px="4"
          py="2"
          borderRadius="md"
          borderStyle="dashed"
          textAlign="start"
          fontFamily="heading"
          fontSize="lg"
          fontWeight="normal"
          onClick={() => pick(0, id)}
        >
          {term(text)}… <Plus />
        </Button>
      ))}
      {value.length < PROMPTS_PER_PROFILE && (
        <Button variant="outline" alignSelf="flex-start" onClick={() => setPicking(value.length)}>
          {value.length > 0 ? t('Add another prompt') : t('See all prompts')}
        </Button>
      )}
      {picking !== undefined && (
        <PromptPicker
          intent={intent}
          taken={value.map(({ id }) => id)}
          onPick={(id) => pick(picking, id)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Stack>
  );
}
