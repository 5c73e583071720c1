import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** On the list, but an ordinary subject between adults who are dating. */
const ORDINARY = 'sex';
const AT_THE_READER = /\b(?:you|your|youre|u|ur|ya)\b/i;
/** So short that the word is the whole message. */
const FEW_WORDS = 3;

let matcher: RegExpMatcher | undefined;

function makeMatcher() {
  const words = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => metadata?.originalWord === ORDINARY);
  return new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });
}

/** A listed word that is aimed at the reader, and not at the weather. English only. */
export function looksAbusive(text: string): boolean {
  const isListed = (part: string) => (matcher ??= makeMatcher()).hasMatch(part);
  if (text.split(/\s+/).length <= FEW_WORDS) return isListed(text);
  return text
    .split(/[.!?]\s|\n/)
    .some((sentence) => AT_THE_READER.test(sentence) && isListed(sentence));
}
