import type { ReactNode } from 'react';
import type { Settings, Switch as SwitchName } from '@shared/api/settings';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { Switch } from '@/components/ui/switch';
import { messageOf } from '@/lib/api-error';
import { useSettings } from '@/lib/use-settings';

// Each control saves by itself, and shows its own failure.

const SaveError = ({ error }: { error: Error | null }) =>
  error && <Banner>{messageOf(error, t('Could not save changes'))}</Banner>;

export function SettingSwitch({
  name,
  label,
  hint,
}: {
  name: SwitchName;
  label: string;
  hint?: ReactNode;
}) {
  const { settings, change, error } = useSettings();
  return (
    <>
      <Switch
        label={label}
        hint={hint}
        checked={settings?.[name] ?? false}
        onChange={(on) => change({ [name]: on })}
      />
      <SaveError error={error} />
    </>
  );
}

interface UnitProps<Name extends 'distance_unit' | 'height_unit'> {
  name: Name;
  label: string;
  options: Record<Settings[Name], string>;
}

export function UnitChoice<Name extends 'distance_unit' | 'height_unit'>({
  name,
  label,
  options,
}: UnitProps<Name>) {
  const { settings, change, error } = useSettings();
  return (
    <>
      <ChipGroup label={label}>
        {Object.entries<string>(options).map(([unit, text]) => (
          <Chip
            key={unit}
            type="radio"
            name={name}
            checked={settings?.[name] === unit}
            onChange={() => change({ [name]: unit })}
          >
            {text}
          </Chip>
        ))}
      </ChipGroup>
      <SaveError error={error} />
    </>
  );
}
