import type { Metadata } from 'sharp';
import type { Size } from '../../shared/full-hd';
import { t } from '../../shared/i18n/translate';
import { MEDIA } from '../../shared/limits';
import { oversizedFile } from './refusals';

const RGBA = 4;

/** A HEIC or AVIF decoder holds the picture twice: as coded planes, and as colours. */
export const HEIF_BYTES_PER_PIXEL = 2 * RGBA;

const SAMPLE_BYTES: Partial<Record<Metadata['depth'], number>> = {
  char: 1,
  uchar: 1,
  short: 2,
  ushort: 2,
  int: 4,
  uint: 4,
  float: 4,
  dpcomplex: 16,
};

/** What a pixel takes in memory while its picture is decoded. Only the first frame ever is. */
export function bytesPerPixel(header: Metadata): number {
  const { format, channels, depth } = header;
  if (format === 'jpeg' && header.isProgressive) {
    // Every 16-bit coefficient is held until the last scan. 4:2:0 has 1.5 for each pixel.
    return 2 * (header.chromaSubsampling === '4:2:0' ? 1.5 : channels);
  }
  return (SAMPLE_BYTES[depth] ?? 8) * (format === 'heif' ? HEIF_BYTES_PER_PIXEL : channels);
}

/** Called with what the header says, before any pixel is decoded. */
export function requireDecodable({ width, height }: Size, pixelBytes: number): void {
  // Resizing holds thousands of whole rows, so a long side costs memory however thin the picture.
  if (Math.max(width, height) > MEDIA.sidePixels) {
    throw oversizedFile(
      t('The limit for a photo is {max, plural, one {# pixel} other {# pixels}} on each side.', {
        max: MEDIA.sidePixels,
      }),
    );
  }
  if (width * height > MEDIA.pixels) {
    throw oversizedFile(
      t('The limit for a photo is {max, plural, one {# megapixel} other {# megapixels}}.', {
        max: MEDIA.pixels / 1e6,
      }),
    );
  }
  if (width * height * pixelBytes > MEDIA.decodedBytes) {
    const megapixels = Math.floor(MEDIA.decodedBytes / pixelBytes / 1e6);
    throw oversizedFile(
      t(
        'This photo is too large to process. The limit is {size} MB uncompressed, which is {megapixels, plural, one {# megapixel} other {# megapixels}} for this kind of file. Try a smaller copy.',
        { size: MEDIA.decodedBytes / 1e6, megapixels },
      ),
    );
  }
}
