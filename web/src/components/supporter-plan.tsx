import { chakra } from '@chakra-ui/react';
import { community } from '@shared/community';
import { formatNumber, ownWords, t } from '@shared/i18n/translate';
import { LinkButton } from './ui/button';
import { Panel } from './ui/surfaces';

/** Paying and cancelling are both at the operator's provider, which is told nothing of the account. */
export function SupporterPlan({ mt }: { mt?: string }) {
  const plan = community.supporterPlan;
  if (!plan) return null;
  const price = formatNumber(plan.price, {
    style: 'currency',
    currency: plan.currency,
    trailingZeroDisplay: 'stripIfInteger',
  });
  const link = (url: string, label: string) => (
    <LinkButton to={url} rel="noreferrer" variant="outline">
      {label}
    </LinkButton>
  );
  return (
    <Panel as="section" mt={mt} display="grid" gap="3" overflowWrap="anywhere">
      <chakra.h2 textStyle="section">{t('Supporter plan')}</chakra.h2>
      {/* The reader's region may write the price otherwise than the prerendered page does. */}
      <chakra.p fontWeight="semibold" suppressHydrationWarning>
        {plan.per === 'month'
          ? t('Support {site} for {price} a month.', { price })
          : t('Support {site} for {price} a year.', { price })}
      </chakra.p>
      <p>{t('What it pays for: {paysFor}', { paysFor: ownWords(plan.paysFor) })}</p>
      <chakra.p color="fg.muted">
        {t(
          'Supporters get no extra visibility, filters or information. Every feature is free for everyone.',
        )}
      </chakra.p>
      <chakra.div
        display="grid"
        gap="2"
        gridTemplateColumns="repeat(auto-fit, minmax(min(12rem, 100%), 1fr))"
        gridAutoRows="1fr"
      >
        {link(plan.checkoutUrl, t('Become a supporter'))}
        {link(plan.cancelUrl, t('Cancel your support'))}
      </chakra.div>
    </Panel>
  );
}
