export type Format = 'image' | 'heic' | 'video';

const IMAGE_SIGNATURE = /^(\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*)/s;
const HEIC_BRANDS = /^(hei[cxms]|hev[cxms]|mif1|msf1)$/;
const QUICKTIME_BOXES = ['moov', 'mdat', 'wide', 'free'];
const WEBM_SIGNATURE = 0x1a45dfa3;

/**
 * Judges a file by its first bytes; its name and declared type count for nothing. Whatever is not
 * listed here, SVG above all, never reaches a decoder.
 */
export function sniffFormat(bytes: Buffer): Format | null {
  if (bytes.length < 16) return null;
  const head = bytes.toString('latin1', 0, 64);
  if (IMAGE_SIGNATURE.test(head)) return 'image';
  if (bytes.readUInt32BE(0) === WEBM_SIGNATURE) return 'video';

  const firstBox = head.slice(4, 8);
  if (firstBox !== 'ftyp') return QUICKTIME_BOXES.includes(firstBox) ? 'video' : null;
  const brands = head.slice(8, bytes.readUInt32BE(0));
  if (/avi[fs]/.test(brands)) return 'image';
  return HEIC_BRANDS.test(brands.slice(0, 4)) ? 'heic' : 'video';
}
