import { crc32 } from 'node:zlib';

const u16 = (value: number) => Buffer.from([value & 0xff, value >>> 8]);
const u32 = (value: number) => Buffer.concat([u16(value & 0xffff), u16(value >>> 16)]);

/** A zip archive of one uncompressed file. */
function zipOne(path: string, content: Buffer): Buffer {
  const name = Buffer.from(path);
  const [version, flags, stored, time, firstOf1980] = [10, 0, 0, 0, 0x21];
  const description = Buffer.concat([
    ...[version, flags, stored, time, firstOf1980].map(u16),
    ...[crc32(content), content.length, content.length].map(u32),
    ...[name.length, 0].map(u16),
  ]);
  const entry = Buffer.concat([u32(0x04034b50), description, name, content]);
  const listing = Buffer.concat([
    u32(0x02014b50),
    u16(version),
    description,
    Buffer.alloc(14),
    name,
  ]);
  const end = [u32(0x06054b50), ...[0, 0, 1, 1].map(u16), u32(listing.length), u32(entry.length)];
  return Buffer.concat([entry, listing, ...end, u16(0)]);
}

/** A jar that holds only a manifest. The values must be ASCII. */
export function manifestJar(attributes: Record<string, string>): Buffer {
  const lines = Object.entries({ 'Manifest-Version': '1.0', ...attributes }).map(([key, value]) =>
    // A line may have 72 bytes, and goes on after a space on the next.
    `${key}: ${value}`.replace(/.{70}(?=.)/g, '$&\r\n '),
  );
  return zipOne('META-INF/MANIFEST.MF', Buffer.from(`${lines.join('\r\n')}\r\n\r\n`));
}
