import sharp from 'sharp';
import type { Size } from '../../../functions/src/shared/full-hd';

/** How much of the photo's height and width the figure takes. */
export const FIGURES = {
  'Head and shoulders': { high: 0.85, wide: 0.6 },
  'From the waist up': { high: 0.7, wide: 0.35 },
  'Far away': { high: 0.55, wide: 0.18 },
};
type Figure = (typeof FIGURES)[keyof typeof FIGURES];

/**
 * One photo as the wall, and a person's outline in front of it, filled with another photo. Two of these
 * are harder to tell apart than two guests at an event: the camera, the place and the outline are the same.
 */
export async function beforeWall(wall: Buffer, size: Size, person: Buffer, { high, wide }: Figure) {
  const [width, height] = [Math.ceil(size.width * wide), Math.ceil(size.height * high)];
  const outline = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">
    <ellipse cx="50" cy="20" rx="26" ry="20"/><path d="M0 100V62Q0 38 50 38t50 24v38z"/>
  </svg>`;
  const figure = await sharp(person)
    .resize(width, height)
    .composite([{ input: Buffer.from(outline), blend: 'dest-in' }])
    .png({ compressionLevel: 0 })
    .toBuffer();
  return sharp(wall)
    .composite([{ input: figure, gravity: 'south' }])
    .jpeg({ quality: 84 })
    .toBuffer();
}
