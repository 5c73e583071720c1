import { OFFSET, ROW_BYTES } from '../../members/profiles/pool-row';
import { FILTER_NAMES, type FilterName } from '../../shared/filters';
import { type ColumnTest, columnTests } from './column-tests';
import { HIDDEN, MISS, ONE_MISS, WITHHELD } from './misses';
import type { PoolTable, Shortlist } from './pool-table';
import type { Seeker } from './seeker';
import { append, narrowByRadius } from './shortlist';
import { WORD_BITS } from './sliced-column';
import { NO_SLOT } from './slots';

/** Few enough that each step finds the block's bits and rows still in the processor's cache. */
const BLOCK_WORDS = 128;
const blockBits = () => new Int32Array(BLOCK_WORDS);

// Working space, shared by all searches, since none is ever interrupted.
const [clean, kept, oneWord] = [blockBits(), blockBits(), new Int32Array(1)];
const selectives = {
  slots: new Int32Array(BLOCK_WORDS * WORD_BITS + 1),
  misses: new Int32Array(BLOCK_WORDS * WORD_BITS),
  length: 0,
};

const has = (words: Int32Array, slot: number) => (words[slot >> 5]! & (1 << slot)) !== 0;

/** Tests members against one seeker's filters. Use it before the table next changes. */
export class PoolSearch {
  private readonly tests: ColumnTest[];
  /** A bit for each member who is not looking for the seeker's gender. */
  private readonly refusing: Int32Array;
  /** A bit for each member who is shown only to people within their own filters. */
  private readonly selective: Int32Array;
  /** The ids of those who avoid one of the seeker's mailboxes. */
  private readonly avoiders: Set<number>;

  /** `likers` have liked the seeker, and so do not hide from them. */
  constructor(
    readonly table: PoolTable,
    readonly seeker: Seeker,
    private readonly likers: ReadonlySet<number> = new Set(),
  ) {
    table.settle(seeker.now);
    this.tests = columnTests(table, seeker);
    const { refusesGender, sliced } = table.columns;
    const nobody = seeker.isCoarse ? new Int32Array(sliced.selective.words.length) : undefined;
    this.refusing = nobody ?? refusesGender[seeker.row.readUInt8(OFFSET.gender)]!.words;
    this.selective = nobody ?? sliced.selective.words;
    this.avoiders = table.avoiders.of(seeker.mailboxKeys);
  }

  /** Whether the member avoids the seeker or is shown only to people they like, and has not liked the seeker. */
  isHiding(slot: number): boolean {
    const id = this.table.idAt(slot);
    const hides = has(this.table.columns.sliced.likedOnly.words, slot) || this.avoiders.has(id);
    return hides && !this.likers.has(id);
  }

  missedFilters(slot: number): FilterName[] {
    const { table, seeker } = this;
    const km = seeker.filters.radius_km;
    const failed = this.tests.filter((test) => {
      test.findFailing(slot >> 5, 1, oneWord);
      return oneWord[0]! & (1 << slot);
    });
    const isTooFar = km !== null && !seeker.isWithin(table, slot, km);
    return FILTER_NAMES.filter((name) =>
      name === 'radius' ? isTooFar : failed.some((test) => test.name === name),
    );
  }

  /** Everything that stands between the seeker and one member. */
  missesOf(slot: number): number {
    const { table, seeker } = this;
    const { timedOut, away } = table.columns.sliced;
    const isWithheld =
      has(this.refusing, slot) ||
      this.isHiding(slot) ||
      (has(this.selective, slot) && !seeker.passesFiltersOf(table, slot));
    const isHidden = has(timedOut.words, slot) || has(away.words, slot);
    const own = this.missedFilters(slot).reduce((sum, name) => sum + MISS[name], 0);
    return own | (isWithheld ? WITHHELD : 0) | (isHidden ? HIDDEN : 0);
  }

  /**
   * Everyone who may be shown and misses at most `allowed` filters, but for the ids left out. The
   * result is valid until the table's next shortlist.
   */
  shortlist(allowed: 0 | 1, leftOut: number[]): Shortlist {
    const { table, seeker } = this;
    const { shortlist: list } = table.columns;
    const shown = this.shownBits(leftOut);
    const failing = this.tests.map((test) => ({ test, bits: blockBits() }));
    list.length = 0;
    for (let firstWord = 0; firstWord < shown.length; firstWord += BLOCK_WORDS) {
      const block = shown.subarray(firstWord, firstWord + BLOCK_WORDS);
      clean.fill(0).set(block);
      kept.set(clean);
      for (const { test, bits } of failing) {
        test.findFailing(firstWord, block.length, bits);
        strike(bits, allowed);
      }
      this.dropWithheld(firstWord);

      const [start, firstSlot] = [list.length, firstWord * WORD_BITS];
      append(list, clean, kept, firstSlot, 0);
      if (allowed)
        for (const { test, bits } of failing) append(list, bits, kept, firstSlot, MISS[test.name]);
      narrowByRadius(list, start, table, seeker, (allowed + 1) * ONE_MISS);
    }
    return list;
  }

  private shownBits(leftOut: number[]): Int32Array {
    const { table, refusing } = this;
    const [timedOut, away] = [table.columns.sliced.timedOut.words, table.columns.sliced.away.words];
    const likedOnly = table.columns.sliced.likedOnly.words;
    const shown = new Int32Array(Math.ceil(table.size / WORD_BITS));
    const showable = (word: number) => ~(refusing[word]! | timedOut[word]! | away[word]!);
    for (let word = 0; word < shown.length; word++)
      shown[word] = showable(word) & ~likedOnly[word]!;
    if (table.size % WORD_BITS) shown[shown.length - 1]! &= ~(-1 << table.size);
    const hide = (id: number) => {
      const slot = table.slotOf(id);
      if (slot !== NO_SLOT) shown[slot >> 5]! &= ~(1 << slot);
    };
    this.avoiders.forEach(hide);
    for (const id of this.likers) {
      const slot = table.slotOf(id);
      if (slot !== NO_SLOT) shown[slot >> 5]! |= showable(slot >> 5) & (1 << slot);
    }
    leftOut.forEach(hide);
    return shown;
  }

  /** Drops those who show themselves only to people within their own filters, and not to this one. */
  private dropWithheld(firstWord: number): void {
    const { table, seeker } = this;
    const { bytes } = table.columns;
    const { slots } = selectives;
    selectives.length = 0;
    append(
      selectives,
      this.selective.subarray(firstWord, firstWord + BLOCK_WORDS),
      kept,
      firstWord * WORD_BITS,
      0,
    );
    // In a loop this tight the processor fetches many rows at once, where the next would wait for each.
    let read = 0;
    for (let index = 0; index < selectives.length; index++) {
      const row = slots[index]! * ROW_BYTES;
      read ^= bytes[row + OFFSET.refusals]! ^ bytes[row + OFFSET.ageMax]!;
    }
    slots[selectives.length] = read;
    for (let index = 0; index < selectives.length; index++) {
      const slot = slots[index]!;
      if (!seeker.passesFiltersOf(table, slot)) kept[(slot >> 5) - firstWord]! &= ~(1 << slot);
    }
  }
}

/** Takes a test's failures out of `clean`, and out of `kept` unless theirs is a first miss that is allowed. */
function strike(failing: Int32Array, allowed: 0 | 1): void {
  const forgiving = 0 - allowed;
  for (let word = 0; word < BLOCK_WORDS; word++) {
    kept[word]! &= ~failing[word]! | (clean[word]! & forgiving);
    clean[word]! &= ~failing[word]!;
  }
}
