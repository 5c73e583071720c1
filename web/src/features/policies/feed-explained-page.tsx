import { AWAY_AFTER_DAYS } from '@shared/activity';
import { t } from '@shared/i18n/translate';
import { Page } from '@/components/ui/page';
import { PolicySections } from './policy-sections';

const sections = () => ({
  [t('Who is in it')]: [
    t(
      'Everyone who passes your filters and is open to being shown to you. The order never hides anyone, and no place in it is for sale.',
    ),
    t(
      'Someone who has not visited for {days, plural, one {# day} other {# days}} leaves the feeds until their next visit.',
      { days: AWAY_AFTER_DAYS },
    ),
  ],
  [t('Who comes first')]: [
    t(
      'People who liked you, always. After them, Recommended shows first the people with whom a like is most likely to become a match. It goes by four things: your answers in common, how recently they were here, how often they like and are liked, and how many likes already wait for them, so that everyone is not sent to the same few.',
    ),
    t(
      'New members start ahead of the average. Liking everybody gains nothing. Whether someone passed on you plays no part.',
    ),
    t('Choose Most in common, above your feed, to go by the score alone.'),
  ],
  [t('What the score is')]: [
    t(
      'It measures how alike two people’s answers are, and how near they live. It is something to talk about, and no forecast of whether you will like each other.',
    ),
  ],
  [t('What others see of you')]: [
    t(
      'Whether you were here today, this week or this month. How often you like and are liked is shown to no member and to none of our staff. It is in the download of your data, and is deleted with your profile.',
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
