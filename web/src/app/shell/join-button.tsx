import { LinkButton } from '@/components/ui/button';

/** The sign-in card answers to this address by taking the focus. */
export function JoinButton() {
  return (
    <LinkButton to="/#join" variant="outline" size="sm" ms="auto">
      Sign in / Create profile
    </LinkButton>
  );
}
