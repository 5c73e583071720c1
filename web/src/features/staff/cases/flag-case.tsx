import { chakra, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { OUTCOME_LABELS, TYPE_LABELS } from '@/components/moderation/labels';
import { Quote } from '@/components/moderation/quote';
import { Inline } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { formatDateTime, nameOf } from '@/lib/format';
import { apiQuery } from '@/lib/queries';
import type { FlagDetail } from '@/lib/wire';
import { Aside, Placeholder, Subheading } from '../ui/section';
import { ONCE_PER_VIEW } from '../use-staff-action';
import { CaseDialog } from './case-dialog';
import { EvidenceChat } from './evidence-chat';
import { EvidenceMedia } from './evidence-media';
import { FlagDecision } from './flag-decision';
import { MemberHeading } from './member-heading';
import { MemberHistory } from './member-history';
import { ProfileText } from './profile-text';

function Exhibits({ flag }: { flag: FlagDetail }) {
  if (!flag.evidence) return <Placeholder>The evidence has been purged.</Placeholder>;
  const { profile, media, messages, like_comment } = flag.evidence;
  const reported = { id: flag.reported_user_id, name: nameOf(profile ?? undefined) };
  const chat = messages.length > 0 && (
    <Stack gap="2">
      <Subheading>The chat</Subheading>
      <EvidenceChat
        flagId={flag.id}
        messages={messages}
        reported={reported}
        otherName={flag.automatic ? 'Recipient' : 'Reporter'}
      />
      <Aside>Your reading of this chat is in the audit log.</Aside>
    </Stack>
  );
  return (
    <>
      {like_comment && <Quote label="The comment sent with their like">{like_comment}</Quote>}
      {flag.type === 'message' && chat}
      {profile && (
        <Stack gap="2">
          <Subheading>The profile when reported</Subheading>
          {media.length > 0 && <EvidenceMedia flagId={flag.id} media={media} />}
          <ProfileText profile={profile} captions={media} />
        </Stack>
      )}
      {flag.type !== 'message' && chat}
    </>
  );
}

function origin({ reporter, created_at }: FlagDetail) {
  return (
    <>
      {reporter ? (
        <>
          From <Inline>{reporter.email ?? 'a deleted account'}</Inline>
        </>
      ) : (
        'Raised automatically'
      )}
      {' · '}
      <chakra.span whiteSpace="nowrap">{formatDateTime(created_at)}</chakra.span>
    </>
  );
}

export function FlagCase({ id, nextId }: { id: number; nextId: number | undefined }) {
  const query = useQuery({
    ...apiQuery('GET /v1/admin/flags/:id', { params: { id } }),
    ...ONCE_PER_VIEW,
  });
  const title = query.data ? `${TYPE_LABELS[query.data.type]} report` : 'Report';
  return (
    <CaseDialog title={title} query={query}>
      {(flag) => (
        <>
          <Stack gap="6">
            <Quote label={origin(flag)} overflowWrap="anywhere">
              {flag.reason}
            </Quote>
            <Exhibits flag={flag} />
          </Stack>
          <Stack gap="6">
            {flag.member ? (
              <MemberHeading member={flag.member} />
            ) : (
              <Placeholder>This account has been deleted.</Placeholder>
            )}
            {flag.outcome ? (
              <Notice tone="accent">Decided: {OUTCOME_LABELS[flag.outcome]}</Notice>
            ) : (
              <FlagDecision id={id} nextId={nextId} />
            )}
            {flag.member && <MemberHistory member={flag.member} exceptFlag={id} />}
          </Stack>
        </>
      )}
    </CaseDialog>
  );
}
