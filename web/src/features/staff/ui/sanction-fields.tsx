import { Stack } from '@chakra-ui/react';
import { type ReportCategory, type SanctionKind, TIMEOUT_HOURS } from '@shared/moderation';
import { hasVisibleText } from '@shared/text';
import { Input, Select, Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { BanCategory } from './ban-category';

export interface Wording {
  reason: string;
  hours: string;
  /** Sent with a ban only. */
  category?: ReportCategory;
}

export const BLANK_WORDING: Wording = { reason: '', hours: String(TIMEOUT_HOURS.default) };

function hoursProblem(kind: SanctionKind, { hours }: Wording): string | undefined {
  const { min, max } = TIMEOUT_HOURS;
  if (kind !== 'timeout' || (hours !== '' && Number(hours) <= max)) return undefined;
  return `Enter a number of hours from ${min} to ${max.toLocaleString('en')}.`;
}

export const isComplete = (kind: SanctionKind, wording: Wording) =>
  hasVisibleText(wording.reason) && !hoursProblem(kind, wording);

/** Too few hours fall back to the least, as the field says. */
export function termsOf(kind: SanctionKind, { reason, hours, category }: Wording) {
  if (kind === 'warning') return { reason };
  if (kind === 'ban') return { reason, category };
  return { reason, hours: Math.max(Number(hours), TIMEOUT_HOURS.min) };
}

const USUAL_REASONS = {
  'Fake profile': 'Your profile uses photos or details that are not your own.',
  Harassment: 'You sent messages that insult, threaten or harass another member.',
  Money: 'You asked another member for money, or promoted an investment.',
  Spam: 'You advertised, or sent the same message to many people.',
  'Sexual or violent': 'You shared sexual or violent content that was not wanted.',
  'Under 18': 'We have reason to believe that you are under 18.',
};

interface Props {
  kind: SanctionKind;
  value: Wording;
  onChange: (value: Wording) => void;
}

export function SanctionFields({ kind, value, onChange }: Props) {
  const change = (part: Partial<Wording>) => onChange({ ...value, ...part });
  return (
    <Stack gap="3">
      {kind === 'timeout' && (
        <Field
          label="Hours"
          hint={
            Number(value.hours) < TIMEOUT_HOURS.min && 'This will be 1 hour, the shortest timeout.'
          }
          error={hoursProblem(kind, value)}
        >
          {(control) => (
            <Input
              {...control}
              type="number"
              maxW="32"
              min={TIMEOUT_HOURS.min}
              max={TIMEOUT_HOURS.max}
              value={value.hours}
              onChange={(event) => change({ hours: event.target.value })}
            />
          )}
        </Field>
      )}
      <Field label="Reason" hint="The member will see this, so do not say who reported them.">
        {(control) => (
          <Textarea
            {...control}
            required
            rows={3}
            dir="auto"
            value={value.reason}
            onChange={(event) => change({ reason: event.target.value })}
          />
        )}
      </Field>
      <Select
        aria-label="Add standard wording"
        value=""
        onChange={({ target }) => change({ reason: `${value.reason} ${target.value}`.trim() })}
      >
        <option value="">Add standard wording…</option>
        {Object.entries(USUAL_REASONS).map(([name, text]) => (
          <option key={name} value={text}>
            {name}
          </option>
        ))}
      </Select>
      {kind === 'ban' && (
        <BanCategory value={value.category} onChange={(category) => change({ category })} />
      )}
    </Stack>
  );
}
