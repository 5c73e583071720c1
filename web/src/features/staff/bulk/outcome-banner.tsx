import { chakra } from '@chakra-ui/react';
import { Banner } from '@/components/ui/banner';
import { Inline } from '@/components/ui/member-text';
import { plural } from '../ui/plural';
import type { Outcome } from './sanction-all';

export function OutcomeBanner({ outcome: { summary, left } }: { outcome: Outcome }) {
  if (left.length === 0) return <Banner tone="success">{summary}</Banner>;
  return (
    <Banner tone="warning">
      {summary} Nothing was done about {plural(left.length, 'account')}:
      <chakra.ul mt="1" ps="5" listStyleType="disc" fontSize="sm">
        {left.map(({ id, name, why }) => (
          <li key={id}>
            <Inline>{name}</Inline>: {why}
          </li>
        ))}
      </chakra.ul>
    </Banner>
  );
}
