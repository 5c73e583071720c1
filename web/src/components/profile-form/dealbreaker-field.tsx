import { chakra, Stack } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { formatList, t, term } from '@shared/i18n/translate';
import { OPEN_TO_ALL } from '@shared/options';
import { OPTIONS, type QuestionKey, QUESTIONS } from '@shared/questions';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { Summary } from '@/components/ui/summary';
import { Switch } from '@/components/ui/switch';
import { useFormField } from './use-form-field';

/** One line that says who passes, and opens to the answers. */
export function DealbreakerField({ name }: { name: QuestionKey }) {
  const { value, set } = useFormField(`filters.dealbreakers.${name}`);
  const question = term(QUESTIONS[name].label);
  const isSet = value.some(Boolean);
  const passing = value.map((answer) => (answer === null ? t('no answer') : term(answer)));
  function toggle(answer: string | null) {
    const accepted = [...OPTIONS[name], null].filter(
      (each) => value.includes(each) !== (each === answer),
    );
    set(accepted.some(Boolean) ? accepted : []);
  }

  return (
    <chakra.details borderTopWidth="1px">
      <Summary py="2">
        <chakra.span
          flex="1"
          display="flex"
          flexWrap="wrap"
          justifyContent="space-between"
          columnGap="4"
          minW={0}
        >
          <chakra.span fontWeight="semibold">{question}</chakra.span>{' '}
          <chakra.span color={isSet ? 'accent' : 'fg.muted'}>
            {isSet ? formatList(passing, 'disjunction') : term(OPEN_TO_ALL)}
          </chakra.span>
        </chakra.span>
        <ChevronDown size={18} />
      </Summary>
      <Stack gap="2" pb="4">
        <ChipGroup
          label={
            <chakra.span srOnly>{t('{question}: answers you accept', { question })}</chakra.span>
          }
        >
          <Chip type="checkbox" checked={!isSet} onChange={() => set([])}>
            {term(OPEN_TO_ALL)}
          </Chip>
          {OPTIONS[name].map((answer) => (
            <Chip
              key={answer}
              type="checkbox"
              checked={value.includes(answer)}
              onChange={() => toggle(answer)}
            >
              {term(answer)}
            </Chip>
          ))}
        </ChipGroup>
        {isSet && (
          <Switch
            label={t('Include people who have not answered')}
            checked={value.includes(null)}
            onChange={() => toggle(null)}
          />
        )}
      </Stack>
    </chakra.details>
  );
}
