import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { brotliDecompressSync } from 'node:zlib';

const NEWLINE = 0x0a;

/** A file of `functions/data`, whose lines are in byte order. It is searched without being parsed. */
export class SortedLines {
  private loaded?: Buffer;

  constructor(private readonly name: string) {}

  private get bytes(): Buffer {
    return (this.loaded ??= brotliDecompressSync(
      readFileSync(createRequire(import.meta.url).resolve(`#data/${this.name}`)),
    ));
  }

  /** The tab-separated fields of the line at this offset. */
  fieldsAt(offset: number): string[] {
    return this.bytes.toString('utf8', offset, this.bytes.indexOf(NEWLINE, offset)).split('\t');
  }

  *startingWith(text: string): Generator<string[]> {
    const { bytes } = this;
    const prefix = Buffer.from(text);
    const order = (at: number) => prefix.compare(bytes.subarray(at, at + prefix.length));
    const lineAfter = (at: number) => bytes.indexOf(NEWLINE, at) + 1;

    let [low, high] = [0, bytes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const line = middle === 0 ? 0 : bytes.lastIndexOf(NEWLINE, middle - 1) + 1;
      if (order(line) > 0) low = lineAfter(line);
      else high = line;
    }
    for (let at = low; at < bytes.length && order(at) === 0; at = lineAfter(at)) {
      yield this.fieldsAt(at);
    }
  }
}
