import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { type KeyedText, queueCheck } from '../../platform/check-queue';
import { textKey } from '../../platform/text-key';
import type { Profile } from './profile';

const textsOf = ({ answers: { bio, prompts } }: Profile) => [
  ...(bio ? [{ kind: 'bio' as const, text: bio }] : []),
  ...prompts.map(({ answer }) => ({ kind: 'prompt' as const, text: answer })),
];

/** Those of a profile's texts that are compared with other members'. */
export const comparedTexts = (profile: Profile) =>
  textsOf(profile).flatMap((each) => {
    const key = textKey(each.text);
    return key ? { ...each, key } : [];
  });

const without = (texts: KeyedText[], others: KeyedText[]) =>
  texts
    .filter(({ key }) => !others.some((other) => other.key === key))
    .map(({ kind, key }) => ({ kind, key }));

/** Only what the edit changes, so that nobody is checked for a text that they have long had. */
export function queueTextCheck(
  transaction: Transaction,
  before: Profile,
  after: Profile,
  now: Date,
): void {
  if (isDeepStrictEqual(textsOf(before), textsOf(after))) return;
  const [had, has] = [comparedTexts(before), comparedTexts(after)];
  const [added, texts] = [without(has, had), without(had, has)];
  if (added.length + texts.length === 0) return;
  const dropped = before.consent_at && { dropped: { texts, since: before.consent_at } };
  queueCheck(transaction, after.id, { kind: 'texts', added, ...dropped }, now);
}
