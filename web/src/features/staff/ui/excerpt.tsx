import { MemberText } from '@/components/ui/member-text';

/** The start of a member's text in a table. The case has all of it. */
export function Excerpt({ children }: { children: string }) {
  return (
    <MemberText lineClamp={4} title={children}>
      {children}
    </MemberText>
  );
}
