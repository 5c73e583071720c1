import sharp from 'sharp';
import { type Picture, pictureOf } from './grey-image';
import { findKeypoints, type FreshKeypoint } from './keypoints';
import { trimBars } from './trim-bars';

/** What is worked out from a new photo to compare it with stored fingerprints. It is never stored. */
export interface Appearance {
  picture: Picture;
  keypoints: FreshKeypoint[];
}

const LEAST_PIXELS_A_SIDE = 48;
const LEAST_KEYPOINTS = 8;
/** A camera leaves hardly any spot quite even. Flat drawings are even nearly all over, and much alike. */
const LEAST_UNEVEN_SHARE = 0.37;

function unevenShare(picture: Picture): number {
  let [spots, uneven] = [0, 0];
  for (let y = 1; y < picture.height - 3; y += 3) {
    for (let x = 1; x < picture.width - 3; x += 3) {
      const a = picture.meanAround(x, y, 1);
      const b = picture.meanAround(x + 2, y, 1);
      const c = picture.meanAround(x, y + 2, 1);
      const d = picture.meanAround(x + 2, y + 2, 1);
      spots++;
      if (Math.max(a, b, c, d) - Math.min(a, b, c, d) > 1) uneven++;
    }
  }
  return uneven / spots;
}

/** From a photo's thumbnail. Null when it is too plain to tell from others. */
export async function appearanceOf(thumbnail: Buffer): Promise<Appearance | null> {
  const { data: pixels, info } = await sharp(thumbnail)
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const image = { width: info.width, height: info.height, pixels };
  const box = trimBars(image);
  if (Math.min(box.width, box.height) < LEAST_PIXELS_A_SIDE) return null;
  const picture = pictureOf(image, box);
  if (unevenShare(picture) < LEAST_UNEVEN_SHARE) return null;
  const keypoints = findKeypoints(picture);
  return keypoints.length < LEAST_KEYPOINTS ? null : { picture, keypoints };
}
