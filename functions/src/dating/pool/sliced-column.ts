/** Slots to a word. */
export const WORD_BITS = 32;

/**
 * A small whole number for each slot, stored by binary digit: one word holds the same digit of 32
 * slots, so that a comparison tests 32 members in a few operations.
 */
export class SlicedColumn {
  readonly words: Int32Array;
  private readonly digits: number;

  constructor(
    capacity: number,
    readonly highest: number,
  ) {
    this.digits = WORD_BITS - Math.clz32(highest);
    this.words = new Int32Array(Math.ceil(capacity / WORD_BITS) * this.digits);
  }

  set(slot: number, value: number): void {
    const { words, digits } = this;
    const [first, bit] = [(slot >> 5) * digits, 1 << slot];
    for (let digit = 0; digit < digits; digit++) {
      words[first + digit] = (words[first + digit]! & ~bit) | (-((value >> digit) & 1) & bit);
    }
  }

  /** Clears the bit of each slot whose value is in the range, in `count` words from `firstWord` on. */
  clearWithin(
    least: number,
    most: number,
    firstWord: number,
    count: number,
    bits: Int32Array,
  ): void {
    const { words, digits } = this;
    for (let index = 0, at = firstWord * digits; index < count; index++) {
      // From the lowest digit up, each digit that differs from the bound's overrules those before.
      let atLeast = -1;
      let above = 0;
      for (let digit = 0; digit < digits; digit++) {
        const ones = words[at++]!;
        atLeast = (atLeast & ones) | ((atLeast | ones) & (((least >> digit) & 1) - 1));
        above = (above & ones) | ((above | ones) & (((most >> digit) & 1) - 1));
      }
      bits[index]! &= ~atLeast | above;
    }
  }
}
