import { chakra, Flex } from '@chakra-ui/react';
import { Inline } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { SelectBox } from '../bulk/select-box';
import { plural } from '../ui/plural';
import type { Coverage } from './use-coverage';

/** Says whom the decision falls on, in a case with linked accounts. */
export function Covered({ coverage, isSanction }: { coverage: Coverage; isSanction: boolean }) {
  const { own, isOwnCovered, hadItFirst, others } = coverage;
  if (!isSanction) {
    return (
      <chakra.p fontSize="sm" color="fg.muted">
        This is for this member only. Linked accounts are let in from Newcomers, which shows all
        their photos.
      </chakra.p>
    );
  }
  return (
    <chakra.div fontSize="sm">
      <Flex align="center" gap="1" wrap="wrap" ms="-1.5">
        <SelectBox
          label="Include this member"
          checked={isOwnCovered}
          onToggle={() => coverage.toggle(own.id)}
        />
        <chakra.span me="1" fontWeight="semibold">
          This member, <Inline>{own.name}</Inline>
        </chakra.span>
        {hadItFirst && <Badge tone="success">Had it first</Badge>}
      </Flex>
      <chakra.p color="fg.muted">
        {others.length > 0
          ? `The decision covers ${plural(others.length, 'linked account')}, and closes their open flags. Each gets your reason by email and can appeal.`
          : 'No linked account is included.'}
      </chakra.p>
    </chakra.div>
  );
}
