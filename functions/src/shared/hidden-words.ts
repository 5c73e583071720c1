import { plainText } from './text';

/** A letter or digit of a script that puts spaces around its words. */
const SPACED = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}\p{scx=Laoo}\p{scx=Khmr}\p{scx=Mymr}])[\p{L}\p{N}]`;
const [STARTS_SPACED, ENDS_SPACED] = [new RegExp(`^${SPACED}`, 'u'), new RegExp(`${SPACED}$`, 'u')];

function holds(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    const before = text.slice(Math.max(0, at - 2), at);
    const runsIn = STARTS_SPACED.test(word) && ENDS_SPACED.test(before);
    const runsOn = ENDS_SPACED.test(word) && STARTS_SPACED.test(text.slice(end, end + 2));
    if (!runsIn && !runsOn) return true;
  }
  return false;
}

/** As a whole word or phrase, whatever its case or accents: 'ass' hides no 'class'. */
export function holdsHiddenWord(
  text: string | null | undefined,
  words: readonly string[],
): boolean {
  if (!text || words.length === 0) return false;
  const plain = plainText(text);
  return words.map(plainText).some((word) => word !== '' && holds(plain, word));
}
