import { createRequire } from 'node:module';
import type * as countryCoder from '@rapideditor/country-coder';
import type { Point } from '../../shared/points';

/** It loads on first use, to spare every cold start its indexing. */
const map = () =>
  createRequire(import.meta.url)('@rapideditor/country-coder') as typeof countryCoder;

/** Null at sea. */
export const countryAt = ({ lat, lon }: Point): string | null =>
  map().iso1A2Code([lon, lat], { level: 'territory' });

/** A territory also lies in the country that it belongs to, as Puerto Rico does in the US. */
export const liesIn = ({ lat, lon }: Point, country: string) =>
  map().iso1A2Codes([lon, lat]).includes(country);
