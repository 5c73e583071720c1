import { plainName } from '@/lib/wire';
import type { UseFormReturn } from 'react-hook-form';
import { fieldErrors } from '@shared/schemas/field-errors';
import { dobProblem, profilePatchSchema } from '@shared/schemas/profile-patch';
import { ApiError, invalidInput } from '@/lib/api-error';
import { scrollTo } from '@/lib/motion';
import type { FieldName, FormValues } from './form-values';

/** Runs the server's own checks first, and throws the 400 that it would have answered with. */
export function requireValid(patch: Record<string, unknown>): void {
  const result = profilePatchSchema.safeParse(patch);
  const dob = result.data?.dob && dobProblem(result.data.dob, new Date());
  const fields = result.error ? fieldErrors(result.error, 'form') : dob && { dob };
  if (fields) throw invalidInput(fields);
}

export const formNameOf = (field: string) =>
  field.startsWith('dating_') ? 'location' : plainName(field);

const HIGHLIGHT_MS = 1200;

/** Puts each message under its field, and returns the names of those fields. */
export function markFieldErrors(form: UseFormReturn<FormValues>, error: unknown): Set<string> {
  const names = new Set<string>();
  for (const [field, message] of Object.entries(error instanceof ApiError ? error.fields : {})) {
    const name = formNameOf(field);
    if (form.getValues(name as FieldName) === undefined) continue;
    form.setError(name as FieldName, { message });
    names.add(name);
  }
  return names;
}

/** Also pulses those fields, and brings the first into view. */
export function showFieldErrors(form: UseFormReturn<FormValues>, error: unknown): void {
  const names = markFieldErrors(form, error);
  const fields = [...document.querySelectorAll<HTMLElement>('[data-field]')].filter((element) =>
    names.has(element.dataset.field ?? ''),
  );
  for (const field of fields) {
    field.style.animation = `highlight ${HIGHLIGHT_MS}ms ease-in-out`;
    setTimeout(() => field.style.removeProperty('animation'), HIGHLIGHT_MS);
  }
  const first = fields[0];
  first?.closest('details')?.setAttribute('open', '');
  (first?.querySelector<HTMLElement>('input, textarea') ?? first)?.focus({ preventScroll: true });
  scrollTo(first ?? null);
}
