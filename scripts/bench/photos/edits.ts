import sharp, { type Sharp } from 'sharp';
import type { Size } from '../../../functions/src/shared/full-hd';

export type Edit = (photo: Sharp, size: Size) => Sharp | Promise<Sharp>;

/** Keeps these shares of the width and the height. A place is 0 at the left or top, and 1 opposite. */
const crop =
  (wide: number, high: number, across = 0.5, down = 0.5) =>
  (photo: Sharp, size: Size) => {
    const width = Math.max(1, Math.round(size.width * wide));
    const height = Math.max(1, Math.round(size.height * high));
    const left = Math.round((size.width - width) * across);
    return photo.extract({ left, top: Math.round((size.height - height) * down), width, height });
  };

const bars =
  (background: string, sides: ('top' | 'bottom' | 'left' | 'right')[]) =>
  (photo: Sharp, { height }: Size) =>
    photo.extend({
      ...Object.fromEntries(sides.map((side) => [side, Math.round(height / 4)])),
      background,
    });

/** A phone's screen with the photo on it, a status bar above and buttons below. */
const screenshot = (background: string, ink: string) => async (photo: Sharp) => {
  const shown = await photo.resize(540, 900, { fit: 'inside' }).jpeg({ quality: 95 }).toBuffer();
  const screen = `<svg xmlns="http://www.w3.org/2000/svg" width="540" height="1170">
    <path d="M0 0h540v1170H0z" fill="${background}"/>
    <g fill="none" stroke="${ink}" stroke-width="4">
      <path d="M40 20h12v20M62 20v20m10-20h12v20H72zM420 40v-8m8 8V26m8 14V20M460 21h40v18h-40z"/>
      <path d="M44 76 28 92l16 16M200 92h140M190 1155h160"/>
      <circle cx="90" cy="1100" r="18"/><circle cx="270" cy="1100" r="18"/><circle cx="450" cy="1100" r="18"/>
    </g>
  </svg>`;
  return sharp(Buffer.from(screen)).composite([{ input: shown }]);
};

/** `copies_found` is about these. */
export const EDITS: Record<string, Edit> = {
  'Saved again': (photo) => photo,
  'Half the size': (photo, { width }) => photo.resize(Math.ceil(width / 2)),
  '20% brighter and 40% more saturated': (photo) =>
    photo.modulate({ brightness: 1.2, saturation: 1.4 }),
  Grey: (photo) => photo.greyscale(),
  Mirrored: (photo) => photo.flop(),
  'The middle 90% of each side': crop(0.9, 0.9),
  'The middle 83%': crop(0.83, 0.83),
  'The top left 90%': crop(0.9, 0.9, 0, 0),
  'The middle square': (photo, size) => {
    const side = Math.min(size.width, size.height);
    return crop(side / size.width, side / size.height)(photo, size);
  },
  'Black bars above and below': bars('#000', ['top', 'bottom']),
};

export const HARDER_EDITS: Record<string, Edit> = {
  'The bottom right 80%': crop(0.8, 0.8, 1, 1),
  'The top right 70%': crop(0.7, 0.7, 1, 0),
  'The left 60% of the width': crop(0.6, 1, 0),
  'The bottom 75% of the height': crop(1, 0.75, 0.5, 1),
  'More contrast, and sepia': (photo) => photo.linear(1.25, -30).tint('#a07850'),
  'White bars at the sides': bars('#fff', ['left', 'right']),
  'A dark screenshot with a status bar': screenshot('#000', '#fff'),
  'A light screenshot of the bottom left 85%': (photo, size) =>
    screenshot('#fff', '#000')(crop(0.85, 0.85, 0, 1)(photo, size)),
  'Cropped off centre, mirrored and darker': (photo, size) =>
    crop(0.77, 0.87, 0.2, 0.9)(photo, size).flop().modulate({ brightness: 0.8 }),
};
