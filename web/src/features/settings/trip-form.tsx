import { chakra, Grid } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dayIn } from '@shared/age';
import type { Place } from '@shared/api/site';
import { msg, t } from '@shared/i18n/translate';
import type { TripKind } from '@shared/trips';
import { TownSearch } from '@/components/location/town-search';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { Input } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { ApiError, invalidInput, messageOf } from '@/lib/api-error';
import { ownProfileQuery, queryClient } from '@/lib/queries';
import { useUnsavedWork } from '@/lib/unsaved-work';

const KINDS: Record<TripKind, { label: string; effect: string }> = {
  visit: {
    label: msg('I’m travelling'),
    effect: msg(
      'On these days (local time), you will see people there and they will see you. Afterwards, your location switches back to home.',
    ),
  },
  move: {
    label: msg('I’m moving'),
    effect: msg(
      'This becomes your dating location right away. Until moving day, your profile shows that you are moving there.',
    ),
  },
};

export function TripForm() {
  const [now] = useState(() => new Date());
  const [kind, setKind] = useState<TripKind>('visit');
  const [place, setPlace] = useState<Place>();
  const [typed, setTyped] = useState('');
  const [chosenDays, setDays] = useState<{ from?: string; until?: string }>({});
  const today = dayIn(place?.time_zone, now);
  const days = { from: today, until: '', ...chosenDays };
  const save = useMutation({
    mutationFn() {
      if (!place) throw invalidInput({ lat: t('Choose a town from the list.') });
      return api('PUT /v1/profiles/me/trip', {
        body: { kind, lat: place.lat, lon: place.lon, ...days },
      });
    },
    onSuccess: (profile) => queryClient.setQueryData(ownProfileQuery.queryKey, profile),
  });
  const plans = JSON.stringify([place, typed.trim(), chosenDays]);
  const [savedPlans, setSavedPlans] = useState(plans);
  useUnsavedWork(plans !== savedPlans);
  const errors = save.error instanceof ApiError ? save.error.fields : {};

  const dayField = (name: keyof typeof days, label: string) => (
    <Field label={label} error={errors[name]}>
      {(control) => (
        <Input
          {...control}
          type="date"
          min={today}
          value={days[name]}
          onChange={(event) => setDays({ ...chosenDays, [name]: event.target.value })}
        />
      )}
    </Field>
  );

  return (
    <chakra.form
      noValidate
      display="grid"
      gap="4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(undefined, { onSuccess: () => setSavedPlans(plans) });
      }}
    >
      <ChipGroup label={t('What are your plans?')}>
        {(['visit', 'move'] as const).map((option) => (
          <Chip
            key={option}
            type="radio"
            name="trip-kind"
            checked={kind === option}
            onChange={() => setKind(option)}
          >
            {t(KINDS[option].label)}
          </Chip>
        ))}
      </ChipGroup>
      <TownSearch
        label={t('Where to?')}
        error={place ? undefined : errors.lat}
        picked={place}
        typed={typed}
        onType={(text) => {
          setPlace(undefined);
          setTyped(text);
        }}
        onPick={setPlace}
      />
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        {dayField('from', kind === 'visit' ? t('First day') : t('Moving day'))}
        {kind === 'visit' && dayField('until', t('Last day'))}
      </Grid>
      <chakra.p fontSize="sm" color="fg.muted">
        {t(KINDS[kind].effect)}
      </chakra.p>
      {save.error && Object.keys(errors).length === 0 && (
        <Banner>{messageOf(save.error, t('Could not save changes'))}</Banner>
      )}
      {/* A move whose day has passed leaves no label, and so nothing else here would change. */}
      {save.isSuccess && (
        <Banner tone="success">
          {save.data.town
            ? t('Your dating location is now {town}.', { town: save.data.town })
            : t('Your dating location has changed.')}
        </Banner>
      )}
      <Button type="submit" justifySelf="start" disabled={save.isPending}>
        {t('Save plans')}
      </Button>
    </chakra.form>
  );
}
