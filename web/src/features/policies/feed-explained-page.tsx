import { AWAY_AFTER_DAYS } from '@shared/activity';
import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';

const sections = () => ({
  [t('Who is in your feed')]: [
    t(
      'Everyone who fits your filters and whose settings let you see them. Sorting never hides anyone, and nobody can pay for a higher place.',
    ),
    t(
      'Someone who has not visited for {days, plural, one {# day} other {# days}} is hidden from feeds until their next visit.',
      { days: AWAY_AFTER_DAYS },
    ),
  ],
  [t('Who comes first')]: [
    t(
      'People who liked you always come first. After them, Recommended shows the people you are most likely to match with. It looks at four things: the answers you have in common, how recently they were active, how often they like and are liked, and how many likes they have waiting. That last one stops everyone from being shown the same few people.',
    ),
    t(
      'New members get a head start. Liking everyone does not help you. It makes no difference whether someone passed on you.',
    ),
    t('To sort by score alone, choose Most in common above your feed.'),
  ],
  [t('What the score is')]: [
    t(
      'It shows how similar two people’s answers are, and how close they live. It can give you something to talk about, but it cannot predict whether you will like each other.',
    ),
  ],
  [t('What others see about your activity')]: [
    t(
      'They see whether you were active today, this week or this month. No member or staff member can see how often you like and are liked. Those numbers are included when you download your data, and are deleted with your profile.',
    ),
  ],
});

export function FeedExplainedPage() {
  return (
    <Page
      title={t('How the feed works')}
      intro={t('Who you see, in what order, and why.')}
      maxW="narrow"
    >
      <PolicySections sections={sections()} />
    </Page>
  );
}
