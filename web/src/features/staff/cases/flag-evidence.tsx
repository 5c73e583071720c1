import { chakra, Flex, Stack } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { TYPE_LABELS } from '@/components/moderation/labels';
import { Quote } from '@/components/moderation/quote';
import { Inline, MemberText } from '@/components/ui/member-text';
import { Summary } from '@/components/ui/summary';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime, nameOf } from '@/lib/format';
import type { ShownFlag } from '@/lib/wire';
import { CategoryBadge } from '../ui/category-badge';
import { Aside, Placeholder, Subheading } from '../ui/section';
import { EvidenceChat } from './evidence-chat';
import { EvidenceMedia } from './evidence-media';
import { ProfileText } from './profile-text';

/** From this many on, a record of nothing but dismissals is pointed out. */
const TELLING_DISMISSALS = 3;

interface Props {
  flag: ShownFlag;
  /** Where several flags would each show the same profile. */
  foldsProfile?: boolean;
}

function Exhibits({ flag, foldsProfile }: Props) {
  if (!flag.evidence) return <Placeholder>The evidence has been deleted.</Placeholder>;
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
      <Aside>The audit log records that you read this chat.</Aside>
    </Stack>
  );
  return (
    <>
      {like_comment && <Quote label="The comment sent with their like">{like_comment}</Quote>}
      {flag.type === 'message' && chat}
      {profile && (
        <details open={!foldsProfile}>
          <Summary minH="10">
            <Subheading>The profile when reported</Subheading>
            <ChevronDown size={18} />
          </Summary>
          <Stack gap="2">
            {media.length > 0 && <EvidenceMedia flagId={flag.id} media={media} />}
            <ProfileText profile={profile} captions={media} />
          </Stack>
        </details>
      )}
      {flag.type !== 'message' && chat}
    </>
  );
}

function Reporter({ reporter }: { reporter: NonNullable<ShownFlag['reporter']> }) {
  const { email, dismissed, upheld } = reporter;
  return (
    <>
      From <Inline>{email ?? 'a deleted account'}</Inline>
      {dismissed + upheld > 0 && ` (${upheld} upheld, ${dismissed} dismissed)`}
    </>
  );
}

/** One flag: who said what, and the copy that was made then. */
export function FlagEvidence({ flag, foldsProfile }: Props) {
  const { category, type, reporter, created_at, reason } = flag;
  return (
    <Stack as="article" gap="3" minW={0} p="4" borderWidth="1px" borderRadius="md">
      <Flex wrap="wrap" align="center" gap="2">
        <CategoryBadge category={category} />
        <chakra.span fontSize="sm" fontWeight="semibold">
          {t(TYPE_LABELS[type])}
        </chakra.span>
        <Aside ms="auto">{formatDateTime(created_at)}</Aside>
      </Flex>
      <div>
        <MemberText>{reason}</MemberText>
        <Aside overflowWrap="anywhere">
          {reporter ? <Reporter reporter={reporter} /> : 'Raised automatically'}
        </Aside>
        {reporter?.upheld === 0 && reporter.dismissed >= TELLING_DISMISSALS && (
          <Badge tone="warning" mt="1">
            All their reports have been dismissed
          </Badge>
        )}
      </div>
      <Exhibits flag={flag} foldsProfile={foldsProfile} />
    </Stack>
  );
}
