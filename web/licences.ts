import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What Vite's `build.license` is told to write. A browser would download its Markdown form. */
export const VITE_LICENCES = 'licences.json';

interface Entry {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** Vite sees neither what a stylesheet imports, nor what the photo compressor and ReactFire have built in. */
const UNSEEN = [
  '@fontsource-variable/figtree',
  '@fontsource-variable/fraunces',
  'uzip',
  'rxfire',
  'rxjs',
];

/** Firebase's packages come without their licence's text. This copy names no holder. */
const APACHE_TEXT = '../node_modules/typescript/LICENSE';

const DATA = `Town names: GeoNames, https://www.geonames.org/, under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
The countries of network addresses: DB-IP, https://db-ip.com/, under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
Map tiles: © OpenStreetMap contributors, https://www.openstreetmap.org/copyright
Coastlines: Natural Earth, https://www.naturalearthdata.com/, in the public domain`;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const read = (path: string) => readFile(here(path), 'utf8');

async function entryOf(name: string): Promise<Entry> {
  const folder = `../node_modules/${name}`;
  const manifest = await read(`${folder}/package.json`);
  const { version, license } = JSON.parse(manifest) as { version: string; license: string };
  const file = (await readdir(here(folder))).find((each) => /^licen[cs]e/i.test(each));
  return { name, version, identifier: license, text: file && (await read(`${folder}/${file}`)) };
}

const section = (heading: string, text: string) =>
  `${heading}\n${'='.repeat(heading.length)}\n\n${text.trim()}\n`;

function packageSection({ name, version, identifier, text }: Entry): string {
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  const terms = text ?? (identifier && `Terms: https://spdx.org/licenses/${identifier}.html`);
  const heading = `${name} ${version}${identifier ? ` (${identifier})` : ''}`;
  return section(heading, `${source}\n\n${terms ?? ''}`);
}

/** Turns Vite's list into `licences.txt`, which the footer links to. */
export async function writeLicences(outDir: string): Promise<void> {
  const listed = join(outDir, VITE_LICENCES);
  const seen = JSON.parse(await readFile(listed, 'utf8')) as Entry[];
  const entries = [...seen, ...(await Promise.all(UNSEEN.map(entryOf)))];
  const sections = [
    section('The site’s own software', await read('../LICENSE')),
    section('Data', DATA),
    ...entries.sort((a, b) => a.name.localeCompare(b.name, 'en')).map(packageSection),
    section('The text of Apache-2.0', await read(APACHE_TEXT)),
  ];
  await writeFile(join(outDir, 'licences.txt'), sections.join('\n\n'));
  await rm(listed);
}
