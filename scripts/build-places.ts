// Rebuilds functions/data: `node scripts/run.mjs build-places`. See functions/data/README.md.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { toLine, wordsOf } from '../functions/src/members/places/towns';
import { runCommand } from './local/command';
import { fromRoot } from './local/paths';
import { tellApart } from './places/namesakes';
import { regionLines } from './places/regions';
import { loadSources, type SourceTown } from './places/sources';

/** GeoNames' untagged names include nicknames and former names, so they count for less. */
const PENALTY = { own: 0, untagged: 12, laterWord: 20 };
const SHORT_WORDS: Partial<Record<string, string>> = {
  SAINT: 'ST',
  SAINTE: 'STE',
  SANKT: 'ST',
  FORT: 'FT',
  MOUNT: 'MT',
};
const LONG_WORDS: Partial<Record<string, string>> = { ST: 'SAINT', FT: 'FORT', MT: 'MOUNT' };

/** Each key by which a town is found, with its least penalty. */
function keysOf({ name, translations, alternates }: SourceTown): Map<string, number> {
  const keys = new Map<string, number>();
  const add = (words: string[], penalty: number) => {
    for (const spelling of [{}, SHORT_WORDS, LONG_WORDS] as (typeof SHORT_WORDS)[]) {
      const key = words.map((word) => spelling[word] ?? word).join('');
      if (key && !keys.has(key)) keys.set(key, penalty);
    }
  };
  for (const each of [name, ...translations]) add(wordsOf(each), PENALTY.own);
  for (const each of alternates) add(wordsOf(each), PENALTY.untagged);
  const words = wordsOf(name);
  for (let from = 1; from < words.length; from++) add(words.slice(from), PENALTY.laterWord);
  return keys;
}

const inByteOrder = <T extends { line: Buffer }>(rows: T[]) =>
  rows.sort((a, b) => a.line.compare(b.line));
const lineOf = (text: string) => Buffer.from(`${text}\n`);

function write(name: string, rows: { line: Buffer }[]): void {
  const plain = Buffer.concat(inByteOrder(rows).map(({ line }) => line));
  const packed = brotliCompressSync(plain);
  writeFileSync(fromRoot('functions/data', name), packed);
  console.log(`${name}: ${rows.length} lines, ${plain.length} bytes, ${packed.length} packed.`);
}

runCommand(async () => {
  const sources = await loadSources();
  const towns = inByteOrder(
    tellApart(sources.towns).map((town) => ({ town, line: lineOf(toLine(town)) })),
  );
  let next = 0;
  const names = towns.flatMap(({ town, line }) => {
    const offset = ((next += line.length) - line.length).toString(36);
    const weight = Math.round(10 * Math.log10(Math.max(town.population, 100)));
    return Array.from(keysOf(town), ([key, penalty]) => `${key}\t${weight - penalty}\t${offset}`);
  });
  write('towns.tsv.br', towns);
  write(
    'names.tsv.br',
    names.map((text) => ({ line: lineOf(text) })),
  );
  write(
    'regions.tsv.br',
    regionLines(sources).map((text) => ({ line: lineOf(text) })),
  );
});
