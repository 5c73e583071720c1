import { Box, chakra, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import { t, term } from '@shared/i18n/translate';
import { type Intent, INTENTS } from '@shared/options';
import { GOAL_FOR_INTENT } from '@shared/questions';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ChoiceLabel } from '@/components/ui/chip';
import { INTENT_LABELS } from '@/lib/labels';
import { useFormField } from './use-form-field';

/** An intent brings a relationship goal with it, which is asked elsewhere. So the change is shown here. */
export function IntentField() {
  const intent = useFormField('intent');
  const goal = useFormField('relationship_goal');
  const [change, setChange] = useState<{ from: { intent: string; goal: string }; goal: string }>();
  // The answers from before the first tap, unless the goal has been chosen anew since.
  const own =
    change?.goal === goal.value ? change.from : { intent: intent.value, goal: goal.value };

  function choose(option: Intent) {
    const next = option === own.intent ? own.goal : GOAL_FOR_INTENT[option];
    intent.set(option);
    goal.set(next);
    setChange({ from: own, goal: next });
  }

  return (
    <Stack gap="3">
      <Box
        role="radiogroup"
        aria-label={t('What you are here for')}
        data-field="intent"
        display="grid"
        gridTemplateColumns={{ sm: '1fr 1fr' }}
        gap="3"
        borderRadius="lg"
      >
        {INTENTS.map((option) => (
          <ChoiceLabel key={option} p="5" borderRadius="lg">
            <input
              type="radio"
              name="intent"
              checked={intent.value === option}
              onChange={() => choose(option)}
            />
            <chakra.span display="block" textStyle="card">
              {t(INTENT_LABELS[option].title)}
            </chakra.span>{' '}
            <chakra.span display="block" mt="1" fontSize="sm" color="fg.muted">
              {t(INTENT_LABELS[option].description)}
            </chakra.span>
          </ChoiceLabel>
        ))}
      </Box>
      {own.goal !== '' && own.goal !== goal.value && (
        <Banner
          tone="accent"
          fontSize="sm"
          action={
            <Button variant="outline" size="sm" onClick={() => goal.set(own.goal)}>
              {t('Keep “{goal}”', { goal: term(own.goal) })}
            </Button>
          }
        >
          {t('Your relationship goal is now “{goal}”.', { goal: term(goal.value) })}
        </Banner>
      )}
    </Stack>
  );
}
