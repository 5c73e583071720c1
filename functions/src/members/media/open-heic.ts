import { crc32, deflateSync } from 'node:zlib';
import decodeHeic from 'heic-decode';
import sharp from 'sharp';
import { fitFullHd } from '../../shared/full-hd';
import { namesDisplayP3, requireWholeBoxes } from './heif';
import { HEIF_BYTES_PER_PIXEL, requireDecodable } from './image-limits';

const PNG_HEADER_BYTES = 33;

/** sharp converts from a profile only when it finds one in a file. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(chunk.length - 4);
  checksum.writeUInt32BE(crc32(chunk));
  const [header, rest] = [png.subarray(0, PNG_HEADER_BYTES), png.subarray(PNG_HEADER_BYTES)];
  return Buffer.concat([header, length, chunk, checksum, rest]);
}

async function profileOf(heic: Buffer): Promise<Buffer | undefined> {
  const header = await sharp(heic)
    .metadata()
    .catch(() => undefined);
  if (header?.icc || !namesDisplayP3(heic)) return header?.icc;
  const dot = sharp(Buffer.alloc(3), { raw: { width: 1, height: 1, channels: 3 } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** An upright PNG within Full HD, with the photo's colour profile. sharp's build has no HEVC decoder. */
export async function heicToPng(bytes: Buffer): Promise<Buffer> {
  requireWholeBoxes(bytes);
  const images = await decodeHeic.all({ buffer: bytes });
  try {
    const [first] = images;
    if (!first) throw new Error('The file holds no image.');
    requireDecodable(first, HEIF_BYTES_PER_PIXEL);
    const { data, ...size } = await first.decode();
    const png = await sharp(data, { raw: { ...size, channels: 4 } })
      .resize({ ...fitFullHd(size), fit: 'fill' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const profile = await profileOf(bytes);
    return profile ? withProfile(png, profile) : png;
  } finally {
    images.dispose();
  }
}
