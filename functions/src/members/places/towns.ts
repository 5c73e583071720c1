// GeoNames' places of 1,000 people or more (CC BY), as scripts/build-places.ts packs them.
import { searchKey } from '../../platform/search-key';
import type { Point } from '../../shared/points';
import { SortedLines } from './sorted-lines';

export interface Town extends Point {
  name: string;
  population: number;
  country: string;
  /** GeoNames' code of its state or region. */
  state: string;
  timeZone: string;
  /** A neighbourhood of a larger town. */
  isDistrict: boolean;
  /** What tells it from namesakes in its country, if it has any. */
  county: string;
  /** Where the map of borders puts it, if that is another country, as in disputed land. */
  mappedIn: string;
}

/** Each line starts with the town's cell. */
const towns = new SortedLines('towns.tsv.br');

/** A square of one degree. */
const cellOf = ({ lat, lon }: Point) =>
  `${Math.floor(lat)},${((Math.floor(lon) % 360) + 360) % 360}`;

export function toLine(town: Town): string {
  const { lat, lon, name, population, country, state, timeZone, county, mappedIn } = town;
  const fields = [lat, lon, name, population, country, state, timeZone, county, mappedIn];
  return [cellOf(town), ...fields, town.isDistrict ? 'district' : ''].join('\t');
}

function fromLine(fields: string[]): Town {
  const [, lat, lon, name = '', population, country = '', state = '', timeZone = ''] = fields;
  const [county = '', mappedIn = '', district] = fields.slice(8);
  const numbers = { lat: Number(lat), lon: Number(lon), population: Number(population) };
  return { name, country, state, timeZone, county, mappedIn, isDistrict: !!district, ...numbers };
}

export const townAt = (offset: number) => fromLine(towns.fieldsAt(offset));
export const townsInCell = (point: Point) =>
  Array.from(towns.startingWith(`${cellOf(point)}\t`), fromLine);

/** Names are compared without their spaces, so that New-York, Xi’an and St.Ives are all found. */
export const wordsOf = (text: string) =>
  searchKey(text)
    .replace(/\p{Mn}/gu, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
