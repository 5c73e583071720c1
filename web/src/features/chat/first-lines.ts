import { FIRST_LINES, LINES_FOR_SHARED_ANSWERS } from '@shared/first-lines';
import { t, term } from '@shared/i18n/translate';
import { sharedEntries } from '@shared/interests';
import { withoutDirectionControls } from '@/lib/format';
import type { PublicProfile } from '@/lib/wire';

const COUNT = 3;

/** First lines to start from, led by what the two have in common. */
export function suggestFirstLines(own: PublicProfile, partner: PublicProfile): string[] {
  const shared = sharedEntries('interests', partner.interests, own.interests);
  const [first, second] = shared;
  const theirs = partner.interests.find((entry) => !shared.includes(entry));
  const forAnswers = (['pets', 'exercise'] as const).flatMap((key) =>
    Object.entries(LINES_FOR_SHARED_ANSWERS[key])
      .filter(([answer]) => own[key] === answer && partner[key] === answer)
      .map(([, line]) => t(line)),
  );
  return [
    first && t(FIRST_LINES.sharedInterest, { interest: term(first) }),
    ...forAnswers,
    second && t(FIRST_LINES.secondInterest, { interest: term(second) }),
    own.town && own.town === partner.town && t(FIRST_LINES.sameTown, { town: own.town }),
    theirs && t(FIRST_LINES.theirInterest, { interest: term(theirs) }),
    t(FIRST_LINES.anyone),
  ]
    .flatMap((line) => (line ? withoutDirectionControls(line) : []))
    .slice(0, COUNT);
}
