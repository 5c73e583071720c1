import { chakra } from '@chakra-ui/react';
import { nameOf, withoutDirectionControls } from '@/lib/format';
import { rich } from '@/lib/rich';

/** A member's words inside a line of ours. Their direction stops at the edge. */
export function Inline({ children }: { children: string }) {
  return <bdi>{withoutDirectionControls(children)}</bdi>;
}

export function Name({ of }: { of: { display_name: string | null } | undefined }) {
  return (
    <bdi translate={of?.display_name ? 'no' : undefined}>
      {withoutDirectionControls(nameOf(of))}
    </bdi>
  );
}

export function NameAndAge({ of }: { of: { display_name: string | null; age: number | null } }) {
  const name = <Name of={of} />;
  return of.age === null ? name : rich('{name}, {age}', { name, age: of.age });
}

/** A block of a member's words, with their line breaks and each paragraph in its own direction. */
export const MemberText = chakra(
  'p',
  // Clipped, because stacked combining marks would otherwise paint over the neighbours.
  {
    base: {
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
      overflow: 'clip',
      unicodeBidi: 'plaintext',
      textAlign: 'start',
    },
  },
  { defaultProps: { dir: 'auto' } },
);
