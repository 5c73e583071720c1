export interface Size {
  width: number;
  height: number;
}

export const LONG_SIDE = 1920;
const SHORT_SIDE = 1080;

/** Scales down to fit 1920x1080, or 1080x1920 when portrait. Never enlarges. */
export function fitFullHd({ width, height }: Size): Size {
  const scale = Math.min(
    1,
    LONG_SIDE / Math.max(width, height),
    SHORT_SIDE / Math.min(width, height),
  );
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

export function isWithinFullHd({ width, height }: Size): boolean {
  return Math.max(width, height) <= LONG_SIDE && Math.min(width, height) <= SHORT_SIDE;
}
