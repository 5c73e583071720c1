import type { MediaItem } from '@shared/schemas/profile-views';

/** Leads any phone to the 780 px copy at most. A third device pixel is hardly seen, and doubles the bytes. */
const CARD_SIZES = [
  '(max-width: 480px) and (min-resolution: 3.1dppx) 190px',
  '(max-width: 480px) and (min-resolution: 2.1dppx) 260px',
  '(max-width: 480px) 390px',
  '34rem',
].join();

/** An <img>'s attributes. `src` comes last, because some browsers start on it as soon as it is set. */
export function photoSources({ url, sizes: copies }: MediaItem, sizes = CARD_SIZES) {
  const srcSet = copies.map((copy) => `${copy.url} ${copy.width}w`).join(', ');
  return { ...(srcSet && { sizes, srcSet }), src: url };
}
