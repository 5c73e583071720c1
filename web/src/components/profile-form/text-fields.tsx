import { Flex } from '@chakra-ui/react';
import { useState } from 'react';
import { TEXT_LENGTH } from '@shared/limits';
import { height } from '@shared/schemas/values';
import { Button } from '@/components/ui/button';
import { Input, Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { LengthHint } from '@/components/ui/length-hint';
import { formatHeight } from '@/lib/units';
import { readingsOf, tidyDate } from './birth-date';
import { useFormField } from './use-form-field';

export function NameField() {
  const { value, error, set } = useFormField('display_name');
  return (
    <Field label="Display name" error={error}>
      {(control) => (
        <Input
          {...control}
          data-field="display_name"
          dir="auto"
          autoComplete="given-name"
          value={value}
          onChange={(event) => set(event.target.value)}
        />
      )}
    </Field>
  );
}

const inWords = (day: string) =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function BirthdayField() {
  const { value, error, set } = useFormField('dob');
  const readings = readingsOf(value);
  const reading = readings.length === 1 ? readings.map(inWords).join() : 'Year, month, day';
  return (
    <div>
      <Field label="Date of birth" hint={`${reading}. Others see only your age.`} error={error}>
        {(control) => (
          <Input
            {...control}
            data-field="dob"
            inputMode="numeric"
            autoComplete="bday"
            placeholder="YYYY-MM-DD"
            value={value}
            onChange={(event) => set(event.target.value)}
            onBlur={() => tidyDate(value) !== value && set(tidyDate(value))}
          />
        )}
      </Field>
      {readings.length > 1 && (
        <Flex
          role="group"
          aria-label="Which do you mean?"
          wrap="wrap"
          align="center"
          gap="2"
          mt="2"
          fontSize="sm"
        >
          Which do you mean?
          {readings.map((day) => (
            <Button key={day} variant="outline" size="sm" onClick={() => set(day)}>
              {inWords(day)}
            </Button>
          ))}
        </Flex>
      )}
    </div>
  );
}

export function HeightField() {
  const { value, error, set } = useFormField('height_cm');
  const [isTyping, setTyping] = useState(false);
  const { data: cm, error: problem } = height.safeParse(value);
  const hint = cm
    ? `That is ${cm} cm, or ${formatHeight(cm, 'ft')}.`
    : 'Optional. Feet and inches work too.';
  const refusal = value.trim() && !isTyping ? problem?.issues[0]?.message : undefined;
  return (
    <Field label="Height (cm)" hint={hint} error={error ?? refusal}>
      {(control) => (
        <Input
          {...control}
          data-field="height_cm"
          value={value}
          onChange={(event) => set(event.target.value)}
          onFocus={() => setTyping(true)}
          onBlur={() => {
            setTyping(false);
            if (cm && String(cm) !== value) set(String(cm));
          }}
        />
      )}
    </Field>
  );
}

export function BioField() {
  const { value, error, set } = useFormField('bio');
  return (
    <Field label="Bio" hint={<LengthHint text={value} max={TEXT_LENGTH.bio} />} error={error}>
      {(control) => (
        <Textarea
          {...control}
          data-field="bio"
          dir="auto"
          rows={4}
          placeholder="What would a good friend say about you?"
          value={value}
          onChange={(event) => set(event.target.value)}
        />
      )}
    </Field>
  );
}

const LINES = {
  work: { label: 'Work', placeholder: 'Night nurse, student, between things' },
  pronouns: { label: 'Pronouns', placeholder: 'she/her, he/him, they/them' },
};

export function LineField({ name }: { name: keyof typeof LINES }) {
  const { value, error, set } = useFormField(name);
  return (
    <Field label={LINES[name].label} hint="Optional." error={error}>
      {(control) => (
        <Input
          {...control}
          data-field={name}
          dir="auto"
          autoCapitalize={name === 'pronouns' ? 'none' : undefined}
          placeholder={LINES[name].placeholder}
          value={value}
          onChange={(event) => set(event.target.value)}
        />
      )}
    </Field>
  );
}
