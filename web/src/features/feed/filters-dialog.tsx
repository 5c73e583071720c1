import { Box, chakra } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { t } from '@shared/i18n/translate';
import { QUESTION_KEYS } from '@shared/questions';
import { CircleSize } from '@/components/circle/circle-size';
import { FilterImpactChart } from '@/components/circle/filter-impact';
import { FilterFields } from '@/components/profile-form/filter-fields';
import { showFieldErrors } from '@/components/profile-form/form-errors';
import { type FormValues, toFormValues, toPatch } from '@/components/profile-form/form-values';
import { useFormCircle } from '@/components/profile-form/use-form-circle';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { ownProfileQuery, queryClient } from '@/lib/queries';
import type { OwnProfile } from '@/lib/wire';

const COUNT_DEBOUNCE_MS = 250;

function CostsAndActions({
  error,
  isSaving,
  onClose,
}: {
  error: Error | null;
  isSaving: boolean;
  onClose: () => void;
}) {
  const { circle, relax } = useFormCircle('open-maximum', COUNT_DEBOUNCE_MS, 'as-in-feed');
  return (
    <>
      <FilterImpactChart circle={circle} onRelax={relax} />
      <Box
        position="sticky"
        bottom="0"
        py="3"
        mb="-3"
        bg="bg.panel"
        borderTopWidth="1px"
        fontSize="sm"
      >
        {error && <Notice mb="2">{messageOf(error, t('Could not save changes'))}</Notice>}
        <CircleSize circle={circle} calculating={t('Calculating…')} />
        <DialogActions>
          <Button variant="ghost" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button type="submit" aria-disabled={isSaving}>
            {isSaving ? t('Saving…') : t('Save filters')}
          </Button>
        </DialogActions>
      </Box>
    </>
  );
}

interface Props {
  profile: OwnProfile;
  onSaved: () => void;
  onClose: () => void;
}

export function FiltersDialog({ profile, onSaved, onClose }: Props) {
  const [shown] = useState(() => toFormValues(profile));
  const form = useForm<FormValues>({ defaultValues: shown });
  const save = useMutation({
    mutationFn: async () =>
      api('PUT /v1/profiles/me', {
        body: await toPatch(shown, form.getValues(), ['filters'], 'open-maximum'),
      }),
    onSuccess(saved) {
      queryClient.setQueryData(ownProfileQuery.queryKey, saved);
      onSaved();
      onClose();
    },
    onError: (error) => showFieldErrors(form, error),
  });
  return (
    <Dialog title={t('Who you want to see')} maxW="34rem" onClose={onClose}>
      <FormProvider {...form}>
        <chakra.form
          noValidate
          display="flex"
          flexDirection="column"
          gap="5"
          onSubmit={(event) => {
            event.preventDefault();
            if (!save.isPending) save.mutate();
          }}
        >
          <FilterFields dealbreakers={QUESTION_KEYS} withHeight crossedAges="open-maximum" />
          <CostsAndActions error={save.error} isSaving={save.isPending} onClose={onClose} />
        </chakra.form>
      </FormProvider>
    </Dialog>
  );
}
