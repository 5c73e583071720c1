import { wrapLongitude } from '@shared/longitude';

export interface Point {
  lat: number;
  lon: number;
}

export const DECIMALS = 6;

/** To the precision that is shown, and on the one real copy of the world. */
export function tidyPoint({ lat, lon }: Point): Point {
  return { lat: Number(lat.toFixed(DECIMALS)), lon: Number(wrapLongitude(lon).toFixed(DECIMALS)) };
}
