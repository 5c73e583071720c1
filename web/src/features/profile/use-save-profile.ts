import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { requireValid, showFieldErrors } from '@/components/profile-form/form-errors';
import { type FieldName, type FormValues, toPatch } from '@/components/profile-form/form-values';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { ownProfileQuery, queryClient, refetch } from '@/lib/queries';

const SAVED_MS = 2000;

/** Only what was edited, so that a slider nobody touched stays unanswered. */
function editedFields(values: FormValues, initial: unknown): FieldName[] {
  const before = initial as FormValues;
  const edited = (Object.keys(values) as FieldName[]).filter(
    (name) => JSON.stringify(values[name]) !== JSON.stringify(before[name]),
  );
  // A new intent would otherwise make the server replace the goal that is on screen.
  return edited.includes('intent') ? [...edited, 'relationship_goal'] : edited;
}

export function useSaveProfile(form: UseFormReturn<FormValues>) {
  const navigate = useNavigate();
  const { isDirty, defaultValues } = form.formState;

  const save = useMutation({
    mutationFn(values: FormValues) {
      form.clearErrors();
      const body = toPatch(values, editedFields(values, defaultValues), 'open-maximum');
      requireValid(body);
      return api('PUT /v1/profiles/me', { body });
    },
    onSuccess(profile, values) {
      queryClient.setQueryData(ownProfileQuery.queryKey, profile);
      void refetch('GET /v1/onboarding/state');
      // Anything typed while the request was under way stays, and still counts as unsaved.
      const typed = form.getValues();
      form.reset(values);
      form.reset(typed, { keepDefaultValues: true });
    },
    onError: (error) => showFieldErrors(form, error),
  });

  const isSaved = save.isSuccess && !isDirty;
  useEffect(() => {
    if (!isSaved) return;
    const timer = setTimeout(() => void navigate('/', { replace: true }), SAVED_MS);
    return () => clearTimeout(timer);
  }, [isSaved, navigate]);

  return {
    isDirty,
    isSaved,
    isSaving: save.isPending,
    error: save.error && messageOf(save.error, 'Could not save changes'),
    save: () => {
      if (!save.isPending) save.mutate(structuredClone(form.getValues()));
    },
  };
}
