import { CM_PER_INCH } from '@shared/height';
import { formatNumber, t } from '@shared/i18n/translate';
import type { Preferences } from '@shared/settings';

const KM_PER_MILE = 1.609344;

export function formatDistance(km: number, unit: Preferences['distance_unit']): string {
  const amount = unit === 'km' ? km : km / KM_PER_MILE;
  return formatNumber(Math.max(1, Math.round(amount)), {
    style: 'unit',
    unit: unit === 'km' ? 'kilometer' : 'mile',
  });
}

export function formatHeight(cm: number, unit: Preferences['height_unit']): string {
  if (unit === 'cm') return formatNumber(cm, { style: 'unit', unit: 'centimeter' });
  const inches = Math.round(cm / CM_PER_INCH);
  return t('{feet}′{inches}″', { feet: Math.floor(inches / 12), inches: inches % 12 });
}
