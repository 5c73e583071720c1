import type { ComponentProps } from 'react';
import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';

interface Props extends Omit<ComponentProps<typeof Field>, 'children' | 'onChange'> {
  value: string;
  onChange: (email: string) => void;
}

/** Someone else's address, so the browser must not offer the viewer's own. */
export function EmailField({ value, onChange, ...field }: Props) {
  return (
    <Field {...field}>
      {(control) => (
        <Input
          {...control}
          type="email"
          autoComplete="off"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
