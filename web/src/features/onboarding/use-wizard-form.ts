import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { OwnProfile } from '@shared/schemas/profile-views';
import {
  type FieldName,
  type FormValues,
  toFormValues,
} from '@/components/profile-form/form-values';
import { memberKey, readStoredJson, writeStored } from '@/lib/storage';

/**
 * The wizard's form. Whatever was typed and not yet saved is also kept in the browser, so that a
 * reload or a trip to the camera loses nothing.
 */
export function useWizardForm(profile: OwnProfile) {
  const key = memberKey(profile.id, 'wizard');
  const [defaultValues] = useState(() => ({
    ...toFormValues(profile),
    ...readStoredJson<Partial<FormValues>>(key),
  }));
  const form = useForm<FormValues>({ defaultValues });

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ name, values }) {
          const field = name?.split('.')[0] as FieldName | undefined;
          if (field)
            writeStored(
              key,
              JSON.stringify({ ...readStoredJson<object>(key), [field]: values[field] }),
            );
        },
      }),
    [form, key],
  );

  function forgetDraft(saved: readonly string[]) {
    const rest = Object.entries(readStoredJson<object>(key) ?? {}).filter(
      ([name]) => !saved.includes(name),
    );
    writeStored(key, rest.length > 0 ? JSON.stringify(Object.fromEntries(rest)) : null);
  }

  return { form, forgetDraft };
}
