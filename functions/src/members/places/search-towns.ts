import type { Place } from '../../shared/api/site';
import { formatLocale } from '../../shared/i18n/translate';
import { SortedLines } from './sorted-lines';
import { type Town, townAt, wordsOf } from './towns';

const RESULTS = 8;
const HITS_KEPT = 300;
const MOST_WORDS = 16;
/** A name typed in full counts as much as thirty times the people. Weights are 10 × log10 of those. */
const WHOLE_NAME = 15;
const REGION_UNFINISHED = -20;

/** A name, its weight, and its town's offset. */
const names = new SortedLines('names.tsv.br');
/** A country's or a state's code, then its names and abbreviations. */
const regions = new SortedLines('regions.tsv.br');

export function toPlace(town: Town): Place {
  const countryNames = new Intl.DisplayNames(formatLocale(), { type: 'region' });
  const parts = [town.county, town.country === 'US' && town.state, countryNames.of(town.country)];
  const { name, lat, lon, timeZone } = town;
  return { name, region: parts.filter(Boolean).join(', '), lat, lon, time_zone: timeZone };
}

/** Whether the words are names from this list, one after another. */
function consistsOf(words: string[], known: string[], lastMayBeCut: boolean): boolean {
  const ends = [0];
  for (let end = 1; end <= words.length; end++) {
    const fits = (start: number) => {
      const typed = words.slice(start, end).join('');
      const isCut = lastMayBeCut && end === words.length;
      return known.some((name) => (isCut ? name.startsWith(typed) : name === typed));
    };
    if (ends.some(fits)) ends.push(end);
  }
  return ends.includes(words.length);
}

function regionNames({ country, state, county }: Town): string[] {
  const listed = [country, `${country}.${state}`].flatMap(
    (code) => [...regions.startingWith(`${code}\t`)][0]?.slice(1) ?? [],
  );
  return [...listed, ...county.split(',').map((part) => wordsOf(part).join(''))];
}

interface Hit {
  offset: number;
  weight: number;
  isWhole: boolean;
}

const heaviestFirst = (hits: Iterable<Hit>) => [...hits].sort((a, b) => b.weight - a.weight);

/** A letter or two starts thousands of names. There are few such starts, so each is read once. */
const commonStarts = new Map<string, Hit[]>();

function named(prefix: string, key: string): Hit[] {
  const known = commonStarts.get(prefix);
  if (known) return known;
  const hits = Array.from(names.startingWith(prefix), ([name, weight, offset = '']) => ({
    offset: parseInt(offset, 36),
    weight: Number(weight) + (name === key ? WHOLE_NAME : 0),
    isWhole: name === key,
  }));
  const best = heaviestFirst(hits).filter(({ isWhole }, place) => isWhole || place < HITS_KEPT);
  if (hits.length > 10 * HITS_KEPT) commonStarts.set(prefix, best);
  return best;
}

/** A comma is not needed, so the name may end after any word. Before a comma it may be cut short. */
function* readings(words: string[], wordsBeforeComma: number): Generator<Hit> {
  yield* named(words.join(''), words.join(''));
  for (let length = 1; length < words.length; length++) {
    const [key, region] = [words.slice(0, length).join(''), words.slice(length)];
    const hits = named(length === wordsBeforeComma ? key : `${key}\t`, key);
    for (const hit of hits) {
      const known = regionNames(townAt(hit.offset));
      if (consistsOf(region, known, false)) yield hit;
      else if (consistsOf(region, known, true)) {
        yield { ...hit, weight: hit.weight + REGION_UNFINISHED, isWhole: false };
      }
    }
  }
}

/** For what follows the name and is not known, such as a postcode or most counties. */
function leadingName(words: string[]): Hit[] {
  const keys = words.map((_, index) => words.slice(0, index + 1).join(''));
  return keys.map((key) => named(`${key}\t`, key)).findLast((hits) => hits.length > 0) ?? [];
}

const offsetsOf = (hits: Hit[]) => [...new Set(hits.map(({ offset }) => offset))];

/** Towns by the start of any of their names, in any script. The larger and the closer fit lead. */
export function searchTowns(text: string): Place[] {
  const words = wordsOf(text);
  if (words.length === 0 || words.length > MOST_WORDS) return [];
  const found = heaviestFirst(readings(words, wordsOf(text.split(',')[0] ?? '').length));
  const hits = found.length > 0 ? found : leadingName(words);
  const all = offsetsOf(hits);
  // A village typed in full must not be crowded out by cities that merely start the same way.
  const whole = offsetsOf(hits.filter(({ isWhole }) => isWhole)).slice(0, RESULTS / 2);
  const kept = new Set([...new Set([...whole, ...all.slice(0, RESULTS)])].slice(0, RESULTS));
  return all.filter((offset) => kept.has(offset)).map((offset) => toPlace(townAt(offset)));
}
