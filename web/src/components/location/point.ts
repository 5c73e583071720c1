import { msg } from '@shared/i18n/translate';
import { wrapLongitude } from '@shared/longitude';
import type { Point } from '@shared/points';

/** `town` is absent until the server has named it. */
export type ChosenPoint = Point & { town?: string | null };

export const UNPICKED_TOWN = msg('Choose the town from the list, or clear what you typed.');

export const DECIMALS = 6;

/** To the precision that is shown, and on the one real copy of the world. */
export function tidyPoint({ lat, lon }: Point): Point {
  return { lat: Number(lat.toFixed(DECIMALS)), lon: Number(wrapLongitude(lon).toFixed(DECIMALS)) };
}
