import { diceFor } from './dice';

/**
 * An abstract painting, as SVG. Unlike the flat illustrations it has enough detail for a fingerprint,
 * so it can stand in for a photo that someone copies. Each seed gives another.
 */
export function drawTexture(seed: string | number): string {
  const { between } = diceFor(`texture ${seed}`);
  const hue = between(0, 359);
  const dab = (_: unknown, index: number) => {
    const largest = index < 60 ? 90 : 24;
    const colour = `hsl(${hue + between(0, 90)},55%,${between(12, 88)}%)`;
    const [x, y, rx, ry] = [
      between(0, 400),
      between(0, 500),
      between(6, largest),
      between(6, largest),
    ];
    return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}" fill-opacity=".6"/>`;
  };
  const dabs = Array.from({ length: 500 }, dab).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="500"><path d="M0 0h400v500H0z" fill="#887"/>${dabs}</svg>`;
}
