import { useState } from 'react';
import { msg, t } from '@shared/i18n/translate';
import type { SanctionView } from '@shared/schemas/moderation-views';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/surfaces';
import { AppealForm } from './appeal-form';
import { APPEAL_SUBMITTED } from './appeal-history';
import { SanctionSummary } from './sanction-summary';

const APPEAL_LABELS = {
  removal: msg('Appeal this removal'),
  warning: msg('Appeal this warning'),
  timeout: msg('Appeal this timeout'),
  ban: msg('Appeal this ban'),
};

function AppealOffer({ sanction }: { sanction: SanctionView }) {
  const [writing, setWriting] = useState(false);
  if (writing) return <AppealForm sanctionId={sanction.id} />;
  return (
    <Button variant="outline" size="sm" alignSelf="start" onClick={() => setWriting(true)}>
      {t(APPEAL_LABELS[sanction.removed ? 'removal' : sanction.kind])}
    </Button>
  );
}

/** One of the member's own sanctions, with the way to appeal it. */
export function OwnSanction({
  sanction,
  mayAppeal,
}: {
  sanction: SanctionView;
  mayAppeal: boolean;
}) {
  return (
    <Panel as="article" p="5">
      <SanctionSummary sanction={sanction}>
        {sanction.appeals.at(-1)?.status === 'open' && (
          <Banner tone="success">{t(APPEAL_SUBMITTED)}</Banner>
        )}
        {mayAppeal && <AppealOffer sanction={sanction} />}
      </SanctionSummary>
    </Panel>
  );
}
