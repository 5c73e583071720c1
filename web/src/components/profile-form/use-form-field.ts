import { type Path, type PathValue, useController, useFormContext } from 'react-hook-form';
import type { FormValues } from './form-values';

/** One field of the surrounding profile form. Changing it takes its error away. */
export function useFormField<Name extends Path<FormValues>>(name: Name) {
  const { clearErrors } = useFormContext<FormValues>();
  const { field, fieldState } = useController<FormValues, Name>({ name });
  return {
    value: field.value,
    error: fieldState.error?.message,
    set: (value: PathValue<FormValues, Name>) => {
      if (fieldState.error) clearErrors(name);
      field.onChange(value);
    },
  };
}
