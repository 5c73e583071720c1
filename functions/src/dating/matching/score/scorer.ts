import { OFFSET, ROW_BYTES } from '../../../members/profiles/pool-row';
import { type Component, COMPONENTS } from '../../../shared/options';
import { EARTH_RADIUS_KM } from '../../pool/geometry';
import { NOT_SHOWN } from '../../pool/misses';
import type { PoolTable } from '../../pool/pool-table';
import type { Seeker } from '../../pool/seeker';
import { SCORED_ANSWERS } from './agreements';
import { countShared, type FitTable, fitTableFor } from './fit-table';
import { type Batch, multiplyFits } from './multiply-fits';
import {
  LOVE_LANGUAGES_SHARE,
  nearness,
  OUTSIDE_FILTERS,
  sharedInterestsAgreement,
  sharedLoveLanguagesAgreement,
} from './weights';

/** Scores members for one seeker. docs/developers/matching.md gives the formula. */
export class Scorer {
  private readonly fits: FitTable;
  private readonly single = { slots: new Int32Array(1), products: new Float64Array(1), length: 1 };

  constructor(private readonly seeker: Seeker) {
    this.fits = fitTableFor(seeker.row);
  }

  /** Multiplies the batch's products by the raw scores of members who miss no filter. */
  scoreBatch(table: PoolTable, batch: Batch, floor: number): void {
    multiplyFits(table, this.seeker, this.fits, batch, floor);
  }

  /** What ranks members, from 0 to 1. The other's filters are private, so only the seeker's lower it. */
  rawScore(table: PoolTable, slot: number, misses: number): number {
    const { single } = this;
    single.slots[0] = slot;
    single.products[0] = 1;
    this.scoreBatch(table, single, 0);
    const full = single.products[0];
    return misses & ~NOT_SHOWN ? full * OUTSIDE_FILTERS : full;
  }

  /** From 0 to 100, over the questions that both have answered. Neither side's filters count. */
  components(table: PoolTable, slot: number): Partial<Record<Component, number>> {
    const { bytes, view } = table.columns;
    const { row, point } = this.seeker;
    const start = slot * ROW_BYTES;
    const sharedOf = (list: 'interests' | 'loveLanguages', countAt: number) => {
      const count = bytes[start + countAt]!;
      if (count === 0 || row[countAt] === 0) return null;
      return countShared(this.fits[list], view, start + OFFSET[list], count);
    };
    const interests = sharedOf('interests', OFFSET.interestCount);
    const loveLanguages = sharedOf('loveLanguages', OFFSET.loveLanguageCount);
    const km = EARTH_RADIUS_KM * Math.sqrt(this.seeker.squaredChordTo(table, slot));

    const parts: { component: Component; share: number; agreed: number | null }[] = [
      ...SCORED_ANSWERS.map(({ at, component, share, agreement }) => ({
        component,
        share,
        agreed: agreement(row[at]!, bytes[start + at]!),
      })),
      {
        component: 'interests',
        share: 1,
        agreed: interests && sharedInterestsAgreement(interests),
      },
      {
        component: 'personality',
        share: LOVE_LANGUAGES_SHARE,
        agreed: loveLanguages && sharedLoveLanguagesAgreement(loveLanguages),
      },
      { component: 'nearness', share: 1, agreed: point && nearness(km) },
    ];
    return Object.fromEntries(
      COMPONENTS.flatMap((name) => {
        const judged = parts.filter((part) => part.component === name && part.agreed !== null);
        const possible = judged.reduce((sum, { share }) => sum + share, 0);
        const earned = judged.reduce((sum, { share, agreed }) => sum + share * (agreed ?? 0), 0);
        return possible > 0 ? [[name, Math.round((100 * earned) / possible)]] : [];
      }),
    );
  }
}

/** The geometric mean of the two fits, under a root that spreads it over the scale. */
export const scoreOf = (rawScore: number) => Math.min(100, Math.round(100 * rawScore ** 0.25));
