// Values as JSON text, because JSON.stringify itself cannot write the deepest of them.
import fc from 'fast-check';

const ODD_TEXT = [
  ...['', ' ', '\n', '\0', 'a\0b', '\ud800', 'a\udfffb', '\u202eAnn', '\u200b', '\ufeff', '\uffff'],
  ...[
    '👩🏽‍🚀'.repeat(60),
    `e${'\u0301'.repeat(5000)}`,
    '١٢٣',
    '１２',
    'İß',
    'ﷺ'.repeat(1500),
    'x'.repeat(9000),
  ],
  ...[
    '.',
    '..',
    'a/b',
    '__proto__',
    '__id__',
    'constructor',
    '%',
    '%00',
    '${x}',
    '<b>',
    'a\r\nBcc: b@example.com',
  ],
  ...['NaN', '-0', '1e999', '0x10', '9'.repeat(400), 'null', '[', '{"a":', '[["a"]]', ',,,'],
  ...['0000-00-00', '0001-01-01', '2000-02-30', '9999-12-31', '+275760-09-14'],
  `${'é'.repeat(60)}@example.com`,
  '\ud800@example.com',
];
const ODD_JSON = [
  ...[
    'null',
    'true',
    'false',
    '0',
    '-1',
    '0.5',
    '1e308',
    '1e999',
    '-1e999',
    '5e-324',
    '9007199254740993',
  ],
  ...[
    '[]',
    '{}',
    '[null]',
    '[[]]',
    '[{}]',
    '{"__proto__":{"role":"admin"}}',
    '{"toString":1}',
    '{"length":1e9}',
  ],
  '['.repeat(4000) + ']'.repeat(4000),
  `${'{"a":'.repeat(2000)}1${'}'.repeat(2000)}`,
  JSON.stringify(Array.from({ length: 2000 }, (_, index) => index)),
  JSON.stringify('x'.repeat(70_000)),
];

const plain = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...ODD_TEXT.map((text) => JSON.stringify(text))) },
  { weight: 3, arbitrary: fc.constantFrom(...ODD_JSON) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }).map((text) => JSON.stringify(text)) },
  { weight: 1, arbitrary: fc.json({ maxDepth: 3 }) },
);

/** Alone, in a list, as text that holds JSON, or where a dealbreaker's value belongs. */
export const oddValue = fc.oneof(
  { weight: 7, arbitrary: plain },
  { weight: 1, arbitrary: plain.map((json) => `[${json}]`) },
  { weight: 1, arbitrary: plain.map((json) => JSON.stringify(json)) },
  {
    weight: 1,
    arbitrary: plain.map((json) => `{"smoking":{"value":${json},"importance":"hard"}}`),
  },
);

/** The values at the edges of what a field's JSON Schema allows. */
export function edgesOf(schema): unknown[] {
  const own = [...(schema.enum ?? []), schema.minimum, schema.maximum];
  return [...own.filter((value) => value !== undefined), ...(schema.anyOf ?? []).flatMap(edgesOf)];
}

export const objectText = (fields: Record<string, string>) =>
  `{${Object.entries(fields)
    .map(([name, json]) => `"${name}":${json}`)
    .join()}}`;

/** As a value stands in a URL, within what Node accepts for a request's head. */
export function urlText(json: string): string {
  const text = json.startsWith('"') ? JSON.parse(json) : json;
  return encodeURIComponent(text.slice(0, 500).toWellFormed());
}
