import { LinkButton } from '@/components/ui/button';
import { scrollTo } from '@/lib/motion';

export function JoinButton() {
  return (
    <LinkButton
      to="/#join"
      variant="outline"
      size="sm"
      ms="auto"
      onClick={(event) => {
        const card = document.getElementById('join');
        if (!card) return;
        event.preventDefault();
        card.querySelector('input')?.focus({ preventScroll: true });
        scrollTo(card);
      }}
    >
      Sign in / Create profile
    </LinkButton>
  );
}
