// The groups of questions that both the wizard and the editor ask.
import { Box, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SCALE_KEYS, SLIDER_KEYS } from '@shared/options';
import { LocationPicker } from '@/components/location/location-picker';
import type { GpsMessages } from '@/components/location/gps-button';
import { ChoiceField, ChoiceSelect, ScaleField, SliderField } from './choice-fields';
import { BirthdayField, HeightField, NameField } from './text-fields';
import { useFormField } from './use-form-field';

export const LIFESTYLE_FIELDS = [
  'smoking',
  'drinking',
  'cannabis',
  'exercise',
  'pets',
  'financial_status',
] as const;

/** `children` come after the required fields and before the optional ones. */
export function EssentialsFields({
  clampHeight,
  children,
}: {
  clampHeight: boolean;
  children: ReactNode;
}) {
  return (
    <Grid templateColumns={{ sm: '1fr 1fr' }} gap="5">
      <NameField />
      <BirthdayField />
      <Box gridColumn="1 / -1" minW={0}>
        {children}
      </Box>
      <ChoiceSelect name="education_level" />
      <ChoiceSelect name="bodytype" />
      <HeightField clamp={clampHeight} />
    </Grid>
  );
}

export function LocationField({ gpsMessages }: { gpsMessages: GpsMessages }) {
  const { value, error, set } = useFormField('location');
  const radius = useFormField('filters.radius_km').value;
  return (
    <LocationPicker
      point={value}
      radiusKm={radius === '' ? null : Number(radius)}
      error={error}
      gpsMessages={gpsMessages}
      onChange={set}
    />
  );
}

export function LifestyleFields() {
  return LIFESTYLE_FIELDS.map((name) => <ChoiceField key={name} name={name} />);
}

/** The wizard asks about politics with the two scales alone. */
export function ValuesFields({ withPoliticsList }: { withPoliticsList: boolean }) {
  return (
    <>
      <ChoiceField name="relationship_goal" />
      <ChoiceField name="children" />
      <ChoiceField name="religion" />
      {withPoliticsList && <ChoiceField name="politics" />}
      {SCALE_KEYS.map((name) => (
        <ScaleField key={name} name={name} />
      ))}
    </>
  );
}

export function PersonalityFields() {
  return (
    <Grid templateColumns={{ sm: '1fr 1fr' }} columnGap="8" rowGap="6">
      {SLIDER_KEYS.map((name) => (
        <SliderField key={name} name={name} />
      ))}
    </Grid>
  );
}
