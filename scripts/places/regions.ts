import { wordsOf } from '../../functions/src/members/places/towns';
import type { Sources } from './sources';

/** What people write that no standard lists. */
const EVERYDAY: Partial<Record<string, string[]>> = {
  AE: ['UAE'],
  CD: ['DRC', 'DR Congo'],
  CZ: ['Czech Republic'],
  GB: ['UK', 'Britain', 'Great Britain'],
  KR: ['Korea'],
  NL: ['Holland', 'The Netherlands'],
  TR: ['Turkey'],
  US: ['America', 'United States of America'],
  'DE.07': ['NRW'],
  'GB.NIR': ['NI'],
};

const countryNames = new Intl.DisplayNames(['en'], { type: 'region' });
const keyOf = (name: string) => wordsOf(name).join('');

/** Each country's and state's code, then all that it may be called. */
export function regionLines({ towns, states, translations, iso }: Sources): string[] {
  const namesOf = (code: string, ...names: string[]) =>
    [...names, ...(translations.get(code) ?? []), ...(EVERYDAY[code] ?? [])].map(keyOf);

  const countries = [...new Set(towns.map(({ country }) => country))].map((code) => {
    const threeLetters = iso.iso31661.find(({ alpha2 }) => alpha2 === code)?.alpha3 ?? '';
    return { code, keys: namesOf(code, code, threeLetters, countryNames.of(code) ?? '') };
  });
  const regions = Array.from(states, ([code, name]) => {
    const [country, own = ''] = code.split('.');
    const keys = namesOf(code, name, /\d/.test(own) ? '' : own);
    // GeoNames numbers most states, so their usual letters are found by name in ISO 3166-2.
    const letters = iso.iso31662
      .filter((each) => each.code.startsWith(`${country}-`) && keys.includes(keyOf(each.name)))
      .map((each) => each.code.slice(3));
    return { code, keys: [...keys, ...letters] };
  });
  return [...countries, ...regions].map(({ code, keys }) =>
    [code, ...new Set(keys.filter(Boolean))].join('\t'),
  );
}
