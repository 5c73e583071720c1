import { LIST_ENTRIES } from '../../shared/limits';
import { INTENTS } from '../../shared/options';
import { EARTH_RADIUS_KM } from '../pool/geometry';
import type { PoolTable } from '../pool/pool-table';
import { AT, ROW_BYTES } from '../pool/row-format';
import { ABSENT, WITHHELD } from '../pool/scan';
import type { Seeker } from '../pool/seeker';
import { QUESTIONS } from './questions';
import {
  type Component,
  COMPONENTS,
  LOVE_LANGUAGES_SHARE,
  nearness,
  OUTSIDE_FILTERS,
  sharedInterestsAgreement,
  sharedLoveLanguagesAgreement,
  weightsFor,
} from './weights';

// Both people's fits are added up in one integer: the seeker's below bit 15, the other's above.
const FULL_FIT = 32_000;
const HALF_BITS = 15;
const LOW_HALF = (1 << HALF_BITS) - 1;

const INTENT_CODES = INTENTS.length + 1;
const CODES = 128;
/** The questions are the first bytes of a row, and two more columns hold the shared counts. */
const ANSWER_BYTES = AT.intent + 1;
const COLUMN = { interests: ANSWER_BYTES, loveLanguages: ANSWER_BYTES + 1 };
const CELLS_PER_INTENT = (ANSWER_BYTES + 2) * CODES;

const NEARNESS_WEIGHTS = Float64Array.from(
  { length: INTENT_CODES },
  (_, code) => (weightsFor(code).nearness * FULL_FIT) / 100,
);

function codeSet(row: Buffer, countAt: number, at: number): Uint8Array {
  const set = new Uint8Array(2 ** 16);
  for (let index = 0; index < row.readUInt8(countAt); index++) {
    set[row.readUInt16LE(at + 2 * index)] = 1;
  }
  return set;
}

function countShared(set: Uint8Array, view: DataView, count: number, at: number): number {
  let shared = 0;
  for (let index = 0; index < count; index++) shared += set[view.getUint16(at + 2 * index, true)]!;
  return shared;
}

/** What each possible answer adds to both fits, by the other's intent, column and code. */
function tabulate(row: Buffer): Int32Array {
  const cells = new Int32Array(INTENT_CODES * CELLS_PER_INTENT);
  const own = weightsFor(row.readUInt8(AT.intent));
  const put = (column: number, code: number, component: Component, earned: number) => {
    const points = (weight: number) => Math.round((weight * earned * FULL_FIT) / 100);
    for (let intent = 0; intent < INTENT_CODES; intent++) {
      cells[intent * CELLS_PER_INTENT + column * CODES + code] =
        points(own[component]) | (points(weightsFor(intent)[component]) << HALF_BITS);
    }
  };
  for (const { at, codes, component, share, agreement } of QUESTIONS) {
    for (let code = 1; code <= codes; code++) {
      put(at, code, component, share * (agreement(row.readUInt8(at), code) ?? 0));
    }
  }
  for (let shared = 1; shared <= LIST_ENTRIES; shared++) {
    put(COLUMN.interests, shared, 'interests', sharedInterestsAgreement(shared));
    const earned = LOVE_LANGUAGES_SHARE * sharedLoveLanguagesAgreement(shared);
    put(COLUMN.loveLanguages, shared, 'personality', earned);
  }
  return cells;
}

/** Scores members for one seeker. docs/matching.md gives the formula. */
export class Scorer {
  private readonly cells: Int32Array;
  private readonly interests: Uint8Array;
  private readonly loveLanguages: Uint8Array;
  private readonly nearnessWeight: number;

  constructor(private readonly seeker: Seeker) {
    const { row } = seeker;
    this.cells = tabulate(row);
    this.interests = codeSet(row, AT.interestCount, AT.interests);
    this.loveLanguages = codeSet(row, AT.loveLanguageCount, AT.loveLanguages);
    this.nearnessWeight = NEARNESS_WEIGHTS[row.readUInt8(AT.intent)]!;
  }

  /** The product of the two fits before filters, from 0 to 1. Filters can only lower it. */
  bestCase(table: PoolTable, slot: number): number {
    const { bytes } = table.columns;
    const { cells } = this;
    const start = slot * ROW_BYTES;
    const code = bytes[start + AT.intent]!;
    const intent = code < INTENT_CODES ? code : 0;
    const base = intent * CELLS_PER_INTENT;

    let fits =
      cells[base + COLUMN.interests * CODES + this.sharedInterests(table, start)]! +
      cells[base + COLUMN.loveLanguages * CODES + this.sharedLoveLanguages(table, start)]!;
    for (let at = 0; at < ANSWER_BYTES; at++) {
      fits = (fits + cells[base + at * CODES + bytes[start + at]!]!) | 0;
    }
    const near = this.nearnessOf(table, slot);
    const own = (fits & LOW_HALF) + near * this.nearnessWeight;
    const theirs = (fits >> HALF_BITS) + near * NEARNESS_WEIGHTS[intent]!;
    return (own * theirs) / (FULL_FIT * FULL_FIT);
  }

  /** What ranks members: `bestCase`, lowered for each side whose filters the other misses. */
  merit(table: PoolTable, slot: number, misses: number): number {
    const passesTheirs = !(misses & WITHHELD) && this.seeker.passesFiltersOf(table, slot);
    return (
      this.bestCase(table, slot) *
      (misses & ~(WITHHELD | ABSENT) ? OUTSIDE_FILTERS : 1) *
      (passesTheirs ? 1 : OUTSIDE_FILTERS)
    );
  }

  /** From 0 to 100, over the questions that both have answered. Neither side's filters count. */
  components(table: PoolTable, slot: number): Partial<Record<Component, number>> {
    const { bytes } = table.columns;
    const { row, point } = this.seeker;
    const start = slot * ROW_BYTES;
    const bothList = (countAt: number) => row[countAt]! > 0 && bytes[start + countAt]! > 0;
    const parts = QUESTIONS.map(({ at, component, share, agreement }) => ({
      component,
      share,
      agreed: agreement(row[at]!, bytes[start + at]!),
    }));
    if (bothList(AT.interestCount)) {
      const agreed = sharedInterestsAgreement(this.sharedInterests(table, start));
      parts.push({ component: 'interests', share: 1, agreed });
    }
    if (bothList(AT.loveLanguageCount)) {
      const agreed = sharedLoveLanguagesAgreement(this.sharedLoveLanguages(table, start));
      parts.push({ component: 'personality', share: LOVE_LANGUAGES_SHARE, agreed });
    }
    if (point)
      parts.push({ component: 'nearness', share: 1, agreed: this.nearnessOf(table, slot) });

    return Object.fromEntries(
      COMPONENTS.flatMap((name) => {
        const judged = parts.filter((part) => part.component === name && part.agreed !== null);
        const possible = judged.reduce((sum, { share }) => sum + share, 0);
        const earned = judged.reduce((sum, { share, agreed }) => sum + share * (agreed ?? 0), 0);
        return possible > 0 ? [[name, Math.round((100 * earned) / possible)]] : [];
      }),
    );
  }

  private sharedInterests({ columns: { bytes, view } }: PoolTable, start: number): number {
    return countShared(
      this.interests,
      view,
      bytes[start + AT.interestCount]!,
      start + AT.interests,
    );
  }

  private sharedLoveLanguages({ columns: { bytes, view } }: PoolTable, start: number): number {
    const count = bytes[start + AT.loveLanguageCount]!;
    return countShared(this.loveLanguages, view, count, start + AT.loveLanguages);
  }

  /** By the chord, which is as good as the arc wherever nearness is not already nil. */
  private nearnessOf(table: PoolTable, slot: number): number {
    if (!this.seeker.point) return 0;
    return nearness(EARTH_RADIUS_KM * Math.sqrt(this.seeker.squaredChordTo(table, slot)));
  }
}

/** The geometric mean of the two fits, under a root that spreads it over the scale. */
export const scoreOf = (merit: number) => Math.min(100, Math.round(100 * merit ** 0.25));
