import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';

interface Props {
  label: string;
  /** As typed. The server reads it, and names the range if it must. */
  value: string;
  onChange: (typed: string) => void;
}

export const NumberField = ({ label, value, onChange }: Props) => (
  <Field label={label}>
    {(control) => (
      <Input
        {...control}
        inputMode="numeric"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    )}
  </Field>
);
