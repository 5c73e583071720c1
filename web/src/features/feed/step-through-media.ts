import { scrollTo } from '@/lib/motion';

/** Brings the card's next or previous photo into view, with the focus, so that Enter opens it. */
export function stepThroughMedia(card: HTMLElement | null, by: 1 | -1): void {
  const all = [...(card?.querySelectorAll<HTMLElement>('[data-media]') ?? [])];
  const current = Math.max(
    all.findIndex((each) => each === document.activeElement),
    0,
  );
  const next = all.at((current + by) % all.length);
  next?.focus({ preventScroll: true });
  scrollTo(next ?? null);
}
