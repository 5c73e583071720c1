// The little of the HEIF container that the decoders leave to us.
import type { Size } from '../../shared/full-hd';

/** The decoder would fill in the tiles that a cut file lacks. */
export function requireWholeBoxes(file: Buffer): void {
  for (let at = 0; at + 8 <= file.length;) {
    const short = file.readUInt32BE(at);
    const size = short === 1 ? Number(file.readBigUInt64BE(at + 8)) : short;
    if (at + size > file.length) throw new Error('The file is cut short.');
    // What follows the picture's data is its maker's own, and a size of 0 runs to the end.
    if (size < 8 || file.toString('latin1', at + 4, at + 8) === 'mdat') return;
    at += size;
  }
}

const DISPLAY_P3 = Buffer.from('colrnclx\0\x0c', 'latin1');

/** Some cameras name the colour space by its number, in place of a profile. */
export const namesDisplayP3 = (file: Buffer) => file.includes(DISPLAY_P3);

const number = (bytes: number) => (value: number) => {
  const written = Buffer.alloc(bytes);
  written.writeUIntBE(value, 0, bytes);
  return written;
};
const [u8, u16, u32] = [number(1), number(2), number(4)];

function box(type: string, ...parts: (Uint8Array | string)[]): Buffer {
  const content = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([u32(4 + content.length), content]);
}

/** An HEVC video's key frame is a HEIC photo but for its container. */
export function frameAsHeic(frame: Uint8Array, configuration: Uint8Array, size: Size): Buffer {
  const [version, one, item] = [u32(0), u16(1), u16(1)];
  const head = box('ftyp', 'heic', u32(0), 'mif1', 'heic');
  const properties = box(
    'ipco',
    box('hvcC', configuration),
    box('ispe', version, u32(size.width), u32(size.height)),
  );
  const meta = (offset: number) =>
    box(
      'meta',
      version,
      box('hdlr', version, u32(0), 'pict', Buffer.alloc(13)),
      box('pitm', version, item),
      box('iloc', version, u16(0x4400), one, item, u16(0), one, u32(offset), u32(frame.length)),
      box('iinf', version, one, box('infe', u32(2 << 24), item, u16(0), 'hvc1', u8(0))),
      box('iprp', properties, box('ipma', version, u32(1), item, u8(2), u8(0x81), u8(2))),
    );
  return Buffer.concat([head, meta(head.length + meta(0).length + 8), box('mdat', frame)]);
}
