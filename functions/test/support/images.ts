import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { drawTexture } from '../../src/operations/local/demo/texture';

/** A photo whose four quarters differ, so that any turn or mirroring shows. */
export function quarters(width = 60, height = 40) {
  const [w, h] = [width / 2, height / 2];
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect width="${w}" height="${h}" fill="#f00"/><rect x="${w}" width="${w}" height="${h}" fill="#0f0"/>
      <rect y="${h}" width="${w}" height="${h}" fill="#00f"/><rect x="${w}" y="${h}" width="${w}" height="${h}" fill="#ff0"/>
    </svg>`),
  );
}

/** A photo that no format can make small. */
export const noise = (width = 300, height = 200) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });

/** Too plain for a fingerprint, so any number of members can have it. */
export const smallPhoto = await quarters().jpeg().toBuffer();

/** A photo with a fingerprint, which matches only those of the same seed. */
export const texturedPhoto = (seed: string | number) =>
  sharp(Buffer.from(drawTexture(seed)))
    .jpeg()
    .toBuffer();

/** A small PNG whose header claims another size, which is all that a refusal may look at. */
export async function pngClaiming(width: number, height: number, bitsPerChannel = 8) {
  const bytes = await quarters().png().toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt8(bitsPerChannel, 24);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

export function uploadForm(bytes: Buffer, name = 'photo.jpg', type = 'image/jpeg') {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(bytes)], { type }), name);
  return form;
}

export const GPS_TAGS = {
  IFD3: {
    GPSLatitudeRef: 'N',
    GPSLatitude: '48/1 51/1 28/1',
    GPSLongitudeRef: 'E',
    GPSLongitude: '2/1 17/1 42/1',
  },
};

/** What `cornersOf` gives for `quarters` the right way up. */
export const UPRIGHT = ['100', '010', '001', '110'];

/** The colour of each quarter, as one bit for red, green and blue. */
export async function cornersOf(image: Buffer) {
  const pixels = await sharp(image).resize(2, 2, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  return [...pixels]
    .map((value) => Math.round(value / 255))
    .join('')
    .match(/.../g);
}
