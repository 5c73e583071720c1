import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { OnboardingState } from '@shared/api/profiles';
import { t } from '@shared/i18n/translate';
import { pathFor, type Step, stepAfter, stepOnPath, STEPS, stepsOf } from '@shared/onboarding';
import { pick } from '@shared/records';
import { formNameOf, requireValid, showFieldErrors } from '@/components/profile-form/form-errors';
import { editedFields, toPatch } from '@/components/profile-form/form-values';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { onboardingQuery, ownProfileQuery, queryClient } from '@/lib/queries';
import type { OwnProfile } from '@/lib/wire';
import { STEP_SCREENS } from './steps';
import { useStepHistory } from './use-step-history';
import { useWizardForm } from './use-wizard-form';

const stepsUpTo = (last: Step) => STEPS.slice(0, STEPS.indexOf(last) + 1);

/** The first step, up to `last`, that asks for one of these fields. */
const stepAsking = (names: string[], last: Step) =>
  stepsUpTo(last).find((step) => STEP_SCREENS[step].fields.some((name) => names.includes(name)));

export function useWizard(state: OnboardingState, profile: OwnProfile) {
  const navigate = useNavigate();
  const { form, saved, markSaved, discardDraft } = useWizardForm(profile, state.intent);
  const [opening] = useState(
    () => stepAsking(editedFields(saved, form.getValues()), state.step) ?? state.step,
  );
  const history = useStepHistory(opening);
  // The path follows a chosen intent at once, before it is saved.
  const path = pathFor(useWatch({ control: form.control, name: 'intent' }) || null);
  const step = state.completed ? 'complete' : stepOnPath(history.step, path);

  const save = useMutation({
    async mutationFn(finished: Step) {
      form.clearErrors();
      const values = structuredClone(form.getValues());
      // The browser's Forward can pass over a step that was changed and not saved.
      const asked = stepsUpTo(finished).flatMap((each) => STEP_SCREENS[each].fields);
      const names = editedFields(saved, values, asked);
      const data = await toPatch(saved, values, names, 'match-minimum');
      requireValid(data);
      const next = await api('PUT /v1/onboarding/state', { body: { step: finished, data } });
      const stored = await queryClient
        .fetchQuery({ ...ownProfileQuery, staleTime: 0 })
        .catch(() => undefined);
      markSaved(pick(values, names), stored);
      return next;
    },
    async onSuccess(next, finished) {
      queryClient.setQueryData(onboardingQuery.queryKey, next);
      await (next.completed ? history.rewind() : history.forwardTo(stepAfter(finished, next.path)));
    },
    async onError(error, finished) {
      const fields = error instanceof ApiError ? Object.keys(error.fields).map(formNameOf) : [];
      const faulty = stepAsking(fields, finished) ?? finished;
      if (faulty !== finished) await history.backTo(faulty);
      showFieldErrors(form, error);
    },
  });

  const abandon = useMutation({
    mutationFn: () => api('DELETE /v1/onboarding/reset'),
    async onSuccess(next) {
      discardDraft();
      await history.rewind();
      await navigate('/', { replace: true });
      queryClient.setQueryData(onboardingQuery.queryKey, next);
    },
  });

  const steps = stepsOf(path);
  const previous = steps[steps.indexOf(step) - 1];
  const error = (save.variables === step ? save.error : null) ?? abandon.error;
  const fallback =
    step === 'partner' && save.error
      ? t('Could not complete onboarding')
      : t('Couldn’t save. Please try again.');
  return {
    form,
    path,
    step,
    isBusy: save.isPending || abandon.isPending,
    error: error && messageOf(error, fallback),
    next: () => {
      abandon.reset();
      save.mutate(step);
    },
    back: previous && (() => void history.backTo(previous)),
    toStart: () => history.startOver('welcome'),
    abandon: state.completed_once ? () => abandon.mutate() : undefined,
  };
}
