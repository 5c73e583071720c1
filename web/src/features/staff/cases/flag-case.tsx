import { Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { OUTCOME_LABELS, TYPE_LABELS } from '@/components/moderation/labels';
import { Banner } from '@/components/ui/banner';
import { TextLink } from '@/components/ui/button';
import { apiQuery } from '@/lib/queries';
import { Placeholder } from '../ui/section';
import { ONCE_PER_VIEW } from '../use-staff-action';
import { CaseDialog } from './case-dialog';
import { Decision } from './decision';
import { FlagEvidence } from './flag-evidence';
import { MemberHeading } from './member-heading';
import { MemberHistory } from './member-history';
import { useOpenCase } from './use-open-case';

export function FlagCase({ id, nextId }: { id: number; nextId: number | undefined }) {
  const { open } = useOpenCase();
  const query = useQuery({
    ...apiQuery('GET /v1/admin/flags/:id', { params: { id } }),
    ...ONCE_PER_VIEW,
  });
  const title = query.data ? `${t(TYPE_LABELS[query.data.type])} report` : 'Report';
  return (
    <CaseDialog title={title} query={query}>
      {(flag) => (
        <>
          <div>
            <FlagEvidence flag={flag} />
          </div>
          <Stack gap="6">
            {flag.member ? (
              <MemberHeading member={flag.member} />
            ) : (
              <Placeholder>This account has been deleted.</Placeholder>
            )}
            <TextLink
              to={`?case=${flag.reported_user_id}`}
              replace
              preventScrollReset
              alignSelf="start"
              fontSize="sm"
            >
              Open the whole case
            </TextLink>
            {flag.outcome ? (
              <Banner tone="accent">Decided: {t(OUTCOME_LABELS[flag.outcome])}</Banner>
            ) : (
              <Decision
                userId={flag.reported_user_id}
                flagIds={[id]}
                hasNext={nextId !== undefined}
                onDecided={() => open({ flag: nextId })}
              />
            )}
            {flag.member && <MemberHistory member={flag.member} shownFlags={[id]} />}
          </Stack>
        </>
      )}
    </CaseDialog>
  );
}
