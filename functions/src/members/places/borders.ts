import { createRequire } from 'node:module';
import type * as countryCoder from '@rapideditor/country-coder';
import type { Point } from '../../shared/points';

/** Null at sea. The map loads on first use, to spare every cold start its indexing. */
export function countryAt({ lat, lon }: Point): string | null {
  const map = createRequire(import.meta.url)('@rapideditor/country-coder') as typeof countryCoder;
  return map.iso1A2Code([lon, lat], { level: 'territory' });
}
