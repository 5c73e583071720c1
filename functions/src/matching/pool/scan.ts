import { utcDay } from '../../shared/age';
import { FILTER_NAMES, type FilterName, type Filters } from '../../shared/filters';
import { AGE, HEIGHT_CM } from '../../shared/limits';
import { CHOICE_KEYS } from '../../shared/options';
import { recordOf } from '../../shared/records';
import { doubtAbout, squaredChord } from './geometry';
import { type PoolTable, TRAIT, WORD, WORDS_PER_ROW } from './pool-table';
import { AT, choiceCode, dayNumber, refusedGenders } from './row-format';
import { filledBytes, type Seeker } from './seeker';

/** The bit for each filter that a member misses. Dealbreakers lie where the scan leaves them. */
export const MISS: Record<FilterName, number> = {
  age: 1 << 0,
  gender: 1 << 1,
  radius: 1 << 2,
  height: 1 << 3,
  ...recordOf(CHOICE_KEYS, (key) => {
    const index = CHOICE_KEYS.indexOf(key);
    return 1 << (8 * (index % 4) + 6 - Math.floor(index / 4));
  }),
};
/** The member's own choices keep them from this seeker. */
export const WITHHELD = 1 << 8;
/** Under a timeout, or ruled out by the caller of the scan. */
export const ABSENT = 1 << 9;

export const missedFilters = (misses: number) => FILTER_NAMES.filter((name) => misses & MISS[name]);

const YEAR = 10_000;

function dealbreakerWord({ dealbreakers }: Filters, word: number) {
  const wanted = CHOICE_KEYS.slice(4 * word, 4 * word + 4).reduce(
    (sum, key, index) => sum | (choiceCode(key, dealbreakers[key]) << (8 * index)),
    0,
  );
  return { wanted, asked: filledBytes(wanted) };
}

/** The filters as the numbers that the scan compares words with. */
function compile({ filters, row, now }: Seeker) {
  const today = dayNumber(utcDay(now));
  const anyHeight =
    filters.height_min_cm === HEIGHT_CM.min && filters.height_max_cm === HEIGHT_CM.max;
  return {
    latestDob: today - filters.age_min * YEAR,
    // The top of the range means "and over", or nobody could find a centenarian.
    earliestDob: filters.age_max === AGE.filterMax ? 0 : today - (filters.age_max + 1) * YEAR + 1,
    leastHeight: anyHeight ? 0 : filters.height_min_cm,
    mostHeight: filters.height_max_cm,
    unwantedGenders: refusedGenders(filters.genders) << TRAIT.genderShift,
    refusesSeeker: 1 << (TRAIT.refusedShift + row.readUInt8(AT.gender)),
    limit: squaredChord(filters.radius_km),
  };
}

/**
 * Tests every member against the seeker's filters, and gives by slot the bits of what each misses:
 * 0 is a pass. The result is valid until the table's next scan or change.
 *
 * The loop avoids branches that depend on the data, since mispredicting them costs more than all
 * of its arithmetic. A negative difference shows in the sign bit, which `>>> 31` extracts.
 */
export function scan(table: PoolTable, seeker: Seeker): Int32Array {
  table.settle(seeker.now);
  const { words, floats, misses } = table.columns;
  const { size } = table;
  const test = compile(seeker);
  const [latestDob, earliestDob] = [test.latestDob | 0, test.earliestDob | 0];
  const [leastHeight, mostHeight] = [test.leastHeight | 0, test.mostHeight | 0];
  const { unwantedGenders, refusesSeeker, limit } = test;
  const { wanted: wanted0, asked: asked0 } = dealbreakerWord(seeker.filters, 0);
  const { wanted: wanted1, asked: asked1 } = dealbreakerWord(seeker.filters, 1);
  const { wanted: wanted2, asked: asked2 } = dealbreakerWord(seeker.filters, 2);
  const { x, y, z } = seeker.vector;
  const doubt = doubtAbout(limit);
  const radiusKm = seeker.filters.radius_km ?? Infinity;

  for (let slot = 0, at = 0; slot < size; slot++, at += WORDS_PER_ROW) {
    const dob = words[at + WORD.dob]!;
    const traits = words[at + WORD.traits]!;
    const height = traits & TRAIT.height;
    const dx = floats[at + WORD.x]! - x;
    const dy = floats[at + WORD.y]! - y;
    const dz = floats[at + WORD.z]! - z;
    const excess = dx * dx + dy * dy + dz * dz - limit;
    let tooFar = +(excess > 0);
    if (Math.abs(excess) <= doubt) tooFar = +!seeker.isWithin(table, slot, radiusKm);

    let missed =
      (((latestDob - dob) | (dob - earliestDob)) >>> 31) |
      (((0 - (traits & unwantedGenders)) >>> 31) << 1) |
      (tooFar << 2) |
      ((((mostHeight - height) | (height - leastHeight)) >>> 31) << 3) |
      (filledBytes(words[at + WORD.choices]! ^ wanted0) & asked0) |
      ((filledBytes(words[at + WORD.choices + 1]! ^ wanted1) & asked1) >> 1) |
      ((filledBytes(words[at + WORD.choices + 2]! ^ wanted2) & asked2) >> 2) |
      (((0 - (traits & refusesSeeker)) >> 31) & WITHHELD);
    if (traits & (TRAIT.timedOut | TRAIT.onlyShowToFiltered)) {
      if (traits & TRAIT.timedOut) missed |= ABSENT;
      else if (!seeker.passesFiltersOf(table, slot)) missed |= WITHHELD;
    }
    misses[slot] = missed;
  }
  return misses.subarray(0, size);
}
