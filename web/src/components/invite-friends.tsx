import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { community } from '@shared/community';
import { ownWords, t } from '@shared/i18n/translate';
import { apiQuery } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { ShareButtons } from './share-buttons';

function tally({ joined, max_uses }: { joined: number; max_uses: number }): string {
  const left = Math.max(0, max_uses - joined);
  const soFar = t(
    '{joined, plural, =0 {Nobody has joined with your link yet.} one {# person has joined with your link.} other {# people have joined with your link.}}',
    { joined },
  );
  if (community.admission === 'open') return soFar;
  return `${soFar} ${t('{left, plural, =0 {It has been used up.} one {# more person can use it.} other {# more people can use it.}}', { left })}`;
}

/** Shares the member's own invitation, or the site's address where that lets people in as well. */
export function InviteFriends({ label, withCopy }: { label: string; withCopy?: boolean }) {
  const { waiting } = useMe();
  const { data } = useQuery({ ...apiQuery('GET /v1/invites/me'), enabled: !waiting });
  const url = data && data.joined < data.max_uses ? data.url : undefined;
  const link = { url: url ?? `${location.origin}/`, text: ownWords(community.tagline) };
  const isWorthTelling =
    data && data.max_uses > 0 && (data.joined > 0 || community.admission !== 'open');
  return (
    <div>
      {(url || community.admission !== 'invite') && (
        <ShareButtons label={label} withCopy={withCopy} link={link} />
      )}
      {isWorthTelling && (
        <chakra.p mt="2" fontSize="sm" color="fg.muted">
          {tally(data)}
        </chakra.p>
      )}
    </div>
  );
}
