import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { describeApi } from '../../src/operations/openapi/openapi';
import { contract } from '../../src/shared/api/contract';
import { apiBreaks } from '../support/api-breaks';

const RELEASES = new URL('../fixtures/openapi/', import.meta.url);
const served = (calls) => JSON.parse(JSON.stringify(describeApi(calls)));

test.each(readdirSync(RELEASES))('/v1 keeps all that %s promised', (file) => {
  const released = JSON.parse(readFileSync(new URL(file, RELEASES), 'utf8'));
  expect(apiBreaks(released, served(contract))).toEqual([]);
});

const NAME = 'POST /v1/notes/:id';
const tone = z.enum(['warm', 'dry']);
const body = z.object({
  text: z.string().max(100),
  tone: tone.nullable().optional(),
  stars: z.array(z.int().min(1).max(5)).optional(),
});
const note = z.object({ id: z.int(), text: z.string(), tone, seen: z.iso.datetime().optional() });
const CALL = {
  summary: 'An example.',
  access: 'member',
  alsoAt: ['PUT /v1/notes/:id'],
  params: z.object({ id: z.int() }),
  query: z.object({ limit: z.int().max(50).optional() }),
  body,
  output: z.array(note),
};

function breaksOf(change, start = {}) {
  const [before, after] = [start, { ...start, ...change }].map((differences) =>
    served({ [NAME]: { ...CALL, ...differences } }),
  );
  return apiBreaks(before, after).join('\n');
}

const asking = (fields) => ({ body: body.extend(fields) });
const giving = (fields) => ({ output: z.array(note.extend(fields)) });
const kind = (name, schema) => schema.extend({ kind: z.literal(name) });
const union = (...members) => z.discriminatedUnion('kind', members);
const givingKinds = (...members) => ({ output: z.array(union(...members)) });
const text = kind('text', note);
const photo = kind('photo', note.extend({ url: z.string() }));

test.each([
  ['PUT /v1/notes/{} is gone', { alsoAt: [] }],
  ['access went from member to onboarded', { access: 'onboarded' }],
  ['access went from moderator to onboarded', { access: 'onboarded' }, { access: 'moderator' }],
  ['path.0 has a narrower minimum', { params: z.object({ id: z.int().min(1) }) }],
  ['query.limit is gone', { query: undefined }],
  ['query.limit is now required', { query: CALL.query.required() }],
  ['body is no longer application/json', { body: undefined, files: ['file'] }],
  ['body.text is now required', { body }, { body: undefined }],
  ['body.tone is gone', { body: body.omit({ tone: true }) }],
  ['body.tone is now required', asking({ tone: tone.nullable() })],
  ['body.title is now required', asking({ title: z.string() })],
  ['body.tone no longer accepts "dry"', asking({ tone: z.enum(['warm']).nullish() })],
  ['body.tone no longer accepts null', asking({ tone: tone.optional() })],
  ['body.text no longer accepts string', asking({ text: tone })],
  ['body.text has a narrower maxLength', asking({ text: z.string().max(99) })],
  ['body.text has a narrower pattern', asking({ text: z.string().max(100).regex(/^a/) })],
  ['body.stars has a narrower maxItems', asking({ stars: z.array(z.int()).max(3).optional() })],
  ['body.stars[] has a narrower minimum', asking({ stars: z.array(z.int().min(2)).optional() })],
  ['body.stars[] has a narrower maximum', asking({ stars: z.array(z.int().max(4)).optional() })],
  ['body now refuses other fields', { body: body.strict() }],
  ['body.kind is now required', { body: union(kind('text', body), kind('photo', body)) }],
  [
    'body.dry is gone',
    { body: z.partialRecord(z.enum(['warm']), z.int()) },
    { body: z.partialRecord(tone, z.int()) },
  ],
  ['reply[].text is gone', { output: z.array(note.omit({ text: true })) }],
  ['reply[].seen is gone', { output: z.array(note.omit({ seen: true })) }],
  ['reply[].text may be absent', giving({ text: z.string().optional() })],
  ['reply[].text may now be null', giving({ text: z.string().nullable() })],
  ['reply[].id may now be string', giving({ id: z.string() })],
  ['reply[].seen is no date-time', giving({ seen: z.string().optional() })],
  ['reply[].tone is never "dry"', giving({ tone: z.enum(['warm']) })],
  ['reply[].text may be absent', givingKinds(text, photo.omit({ text: true }))],
  ['reply[].kind is never "photo"', givingKinds(text), givingKinds(text, photo)],
  [
    'reply[].url may be absent',
    givingKinds(text, photo.partial({ url: true })),
    givingKinds(text, photo),
  ],
])('a break is caught: %s', (problem, change, start = {}) => {
  expect(breaksOf(change, start)).toContain(problem);
});

test.each([
  ['another path', { alsoAt: [...CALL.alsoAt, 'POST /v1/memos/:id'] }],
  ['wider access', { access: 'account' }],
  ['an optional field', asking({ title: z.string().optional() })],
  ['a field that is no longer required', { body: body.partial() }],
  ['a wider range', asking({ text: z.string().max(200) })],
  ['another accepted value', asking({ tone: z.enum(['warm', 'dry', 'wry']).nullish() })],
  ['another accepted type', asking({ text: z.union([z.string(), z.array(z.string())]) })],
  [
    'a request that becomes a union',
    { body: union(kind('text', body), kind('photo', body)) },
    asking({ kind: z.enum(['text', 'photo']) }),
  ],
  ['a new field in a reply', giving({ title: z.string().nullable() })],
  ['a new value in a reply', giving({ tone: z.enum(['warm', 'dry', 'wry']) })],
  ['a reply field that is now always there', { output: z.array(note.required()) }],
  ['a reply that becomes a union', givingKinds(text, photo)],
  ['a new kind in a union', givingKinds(text, photo), givingKinds(text)],
])('an addition passes: %s', (_, change, start = {}) => {
  expect(breaksOf(change, start)).toBe('');
});

test('a call that comes to refuse impersonators is caught', () => {
  const current = served({ [NAME]: CALL });
  const before = JSON.parse(JSON.stringify(current).replaceAll(' Not while impersonating.', ''));
  expect(apiBreaks(before, current).join()).toContain('access now excludes impersonation');
});

test('a change to the shape of errors is caught', () => {
  const current = served({});
  delete current.components.schemas.Error.properties.fields;
  expect(apiBreaks(served({}), current)).toEqual(['error.fields is gone']);
});

test('a keyword that the comparison does not know is not passed over', () => {
  expect(() => breaksOf(asking({ text: z.tuple([z.string()]) }))).toThrow('prefixItems');
});
