import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { mediaFolder } from '../../src/members/media/media-files';
import { quotaRef } from '../../src/platform/quota';
import { bucket } from '../../src/platform/storage';
import {
  cornersOf,
  GPS_TAGS,
  pngClaiming,
  quarters,
  smallPhoto,
  uploadForm,
  UPRIGHT,
} from '../support/images';
import { type Member, onboard, signIn } from '../support/members';
import { clip, VIDEO_LOCATION } from '../support/videos';

let member: Member;
beforeEach(async () => {
  member = await signIn();
});

const upload = (bytes: Buffer, name?: string, type?: string) =>
  member.ok('POST /v1/media/upload', uploadForm(bytes, name, type));
const download = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());
const storedFiles = async () =>
  (await (await bucket()).getFiles({ prefix: mediaFolder(member.id) }))[0];
const openStored = async (url: string) =>
  new Input({ source: new BufferSource(await download(url)), formats: ALL_FORMATS });
const listed = async () =>
  (await member.ok('GET /v1/media/me')).map(({ id, primary }) => [id, primary]);

async function expectUprightAndBare(item: { url: string; thumbnail_url: string }) {
  for (const bytes of [await download(item.url), await download(item.thumbnail_url)]) {
    expect(await cornersOf(bytes)).toEqual(UPRIGHT);
    const { format, exif, xmp, orientation } = await sharp(bytes).metadata();
    expect({ format, exif, xmp, orientation }).toEqual({ format: 'jpeg' });
  }
}

describe('a photo', () => {
  // How a camera held each way stores the upright picture: a turn, and then a mirroring.
  const STORED_AS = [
    [0, false],
    [0, true],
    [180, false],
    [180, true],
    [90, true],
    [270, false],
    [270, true],
    [90, false],
  ] as const;

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'with orientation %i and GPS is stored upright and bare',
    async (orientation) => {
      const [turn, mirror] = STORED_AS[orientation - 1];
      const turned = await quarters().rotate(turn).png().toBuffer();
      const file = await sharp(turned)
        .flop(mirror)
        .withExif(GPS_TAGS)
        .withMetadata({ orientation })
        .jpeg()
        .toBuffer();
      expect(await sharp(file).metadata()).toMatchObject({ orientation, exif: expect.any(Buffer) });
      const item = await upload(file);
      expect(item).toMatchObject({
        kind: 'image',
        width: 60,
        height: 40,
        placeholder: expect.stringMatching(/^data:image\/webp/),
      });
      await expectUprightAndBare(item);
    },
  );

  test('from an iPhone is converted, even with no content type', async () => {
    const heic = readFileSync(new URL('../fixtures/geotagged.heic', import.meta.url));
    expect((await sharp(heic).metadata()).exif).toBeDefined();
    await expectUprightAndBare(await upload(heic, 'IMG_1.HEIC', ''));
  });

  test.each(['png', 'webp', 'avif', 'gif'] as const)(
    'in %s is judged by its bytes, not its name',
    async (format) => {
      await expectUprightAndBare(
        await upload(await quarters().toFormat(format).toBuffer(), 'clip.mp4', 'video/mp4'),
      );
    },
  );

  test.each([
    [4000, 3000, 1440, 1080],
    [3000, 4000, 1080, 1440],
    [4000, 1000, 1920, 480],
  ])('of %i by %i is fitted to %i by %i', async (w, h, width, height) => {
    const item = await upload(await quarters(w, h).jpeg().toBuffer());
    expect(await sharp(await download(item.url)).metadata()).toMatchObject({ width, height });
    expect(item).toMatchObject({ width, height });
  });

  test('keeps its colours from CMYK, and is white where it was transparent', async () => {
    // Ink has no pure green or blue, so only the red and yellow quarters can come back as they went.
    const inked = await upload(await quarters().toColourspace('cmyk').jpeg().toBuffer());
    expect(await cornersOf(await download(inked.url))).toMatchObject({ 0: '100', 3: '110' });
    const clear = sharp({ create: { width: 8, height: 8, channels: 4, background: '#0000' } });
    const { url } = await upload(await clear.png().toBuffer());
    expect(await cornersOf(await download(url))).toEqual(['111', '111', '111', '111']);
  });
});

/** A clip whose AAC track is relabelled as a codec that nobody knows. */
async function withUnknownSound(sounds: ('aac' | 'opus')[]) {
  const bytes = await clip({ format: 'mkv', sounds });
  bytes.write('A_ZZZ', bytes.indexOf('A_AAC'));
  return bytes;
}

describe('a video', () => {
  test.each(['mp4', 'mov', 'webm'] as const)('in %s loses its location', async (format) => {
    const file = await clip({ format });
    expect(file.includes(VIDEO_LOCATION)).toBe(true);
    const item = await upload(file);
    expect(item).toMatchObject({
      kind: 'video',
      width: 640,
      height: 360,
      primary: false,
      thumbnail_url: null,
    });
    expect((await download(item.url)).includes(VIDEO_LOCATION)).toBe(false);
  });

  test.each([
    ['opus', 'webm', () => clip({ format: 'webm', sounds: ['opus'] })],
    ['aac', 'mp4', () => clip({ sounds: ['aac'] })],
    ['aac', 'mkv', () => clip({ format: 'mkv', sounds: ['aac'] })],
    ['opus', 'company of an unknown track', () => withUnknownSound(['aac', 'opus'])],
  ])('keeps its %s sound in %s', async (codec, _format, make) => {
    const sound = await (await openStored((await upload(await make())).url)).getPrimaryAudioTrack();
    expect(await sound?.getCodec()).toBe(codec);
    expect(await sound?.computePacketStats()).toMatchObject({ packetCount: 50 });
  });

  test('keeps its rotation, and takes a poster', async () => {
    const form = uploadForm(await clip({ width: 1920, height: 1080, rotation: 90 }));
    form.set('poster', new Blob([smallPhoto]), 'poster.jpg');
    const item = await member.ok('POST /v1/media/upload', form);
    expect(item).toMatchObject({ width: 1080, height: 1920 });
    const stored = await openStored(item.url);
    expect(await (await stored.getPrimaryVideoTrack())!.getRotation()).toBe(90);
    expect(await cornersOf(await download(item.thumbnail_url))).toEqual(UPRIGHT);
  });
});

/** A few hundred bytes whose header claims 20,000 by 20,000 pixels. */
function pixelBomb() {
  const bytes = Buffer.from(smallPhoto);
  const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  bytes.writeUInt16BE(20_000, frameHeader + 5);
  bytes.writeUInt16BE(20_000, frameHeader + 7);
  return bytes;
}

async function progressiveBomb() {
  const bytes = await quarters().toColourspace('cmyk').jpeg({ progressive: true }).toBuffer();
  const frameHeader = bytes.lastIndexOf(Buffer.from([0xff, 0xc2]));
  bytes.writeUInt16BE(9000, frameHeader + 5);
  bytes.writeUInt16BE(9000, frameHeader + 7);
  return bytes;
}

test.each([
  [
    'an SVG',
    415,
    /not supported/,
    () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
  ],
  ['an empty file', 400, /empty/, () => Buffer.alloc(0)],
  [
    'half a photo',
    415,
    /damaged/,
    async () => (await quarters(900, 600).jpeg().toBuffer()).subarray(0, 2500),
  ],
  ['half a video', 415, /damaged/, async () => (await clip({ seconds: 6 })).subarray(0, 12_000)],
  ['a pixel bomb', 413, /100 megapixels/, pixelBomb],
  ['a very wide photo', 413, /32,768 pixels/, () => pngClaiming(9_900_000, 10)],
  ['a very tall photo', 413, /32,768 pixels/, () => pngClaiming(10, 32_769)],
  ['a large 16-bit photo', 413, /400 MB/, () => pngClaiming(9000, 9000, 16)],
  ['a large progressive CMYK photo', 413, /400 MB/, progressiveBomb],
  ['a video whose sound cannot be kept', 415, /sound/, () => withUnknownSound(['aac'])],
  ['a 4K video', 413, /Full HD/, () => clip({ width: 3840, height: 2160 })],
  ['a long video', 413, /60 seconds/, () => clip({ seconds: 61 })],
  ['a huge file', 413, /30 MB/, () => Buffer.concat([smallPhoto], 30 * 1024 * 1024 + 1)],
])('%s is refused with a %i and leaves nothing', async (_name, status, detail, make) => {
  const reply = await member.call('POST /v1/media/upload', uploadForm(await make()));
  expect(reply).toMatchObject({ status, body: { detail: expect.stringMatching(detail) } });
  expect(await storedFiles()).toEqual([]);
  expect(await listed()).toEqual([]);
});

test('a poster and a selfie have the limits of a photo', async () => {
  await onboard({}, member);
  const wide = await pngClaiming(9_900_000, 10);
  const form = uploadForm(await clip());
  form.set('poster', new Blob([wide]), 'poster.png');
  const refusal = { status: 413, body: { detail: expect.stringMatching(/32,768 pixels/) } };
  expect(await member.call('POST /v1/media/upload', form)).toMatchObject(refusal);
  expect(await member.call('POST /v1/verification/selfie', uploadForm(wide))).toMatchObject(
    refusal,
  );
});

describe('an upload with a client_id', () => {
  const send = (bytes = smallPhoto, sender = member) =>
    sender.ok('POST /v1/media/upload?client_id=one', uploadForm(bytes));

  test('is stored once, and its repeat needs neither room nor quota', async () => {
    for (let count = 0; count < 8; count++) await upload(smallPhoto);
    const first = await send();
    expect(await send()).toEqual(first);
    expect(await listed()).toHaveLength(9);
    expect((await quotaRef('uploads', member.id).get()).data()?.uses).toHaveLength(9);
  });

  test('that races its repeats keeps one set of files, which work', async () => {
    const [first, ...repeats] = await Promise.all([send(), send(), send()]);
    expect(repeats).toEqual([first, first]);
    expect(await storedFiles()).toHaveLength(3);
    await expectUprightAndBare(first);
  });

  test('can be sent again after it was deleted, and the old address stays dead', async () => {
    const first = await send();
    await member.ok(`DELETE /v1/media/${first.id}`);
    await expectUprightAndBare(await send());
    expect((await fetch(first.url)).ok).toBe(false);
  });

  test('never lends its id, and so a badge, to another photo or member', async () => {
    const { id } = await send();
    await member.ok(`DELETE /v1/media/${id}`);
    expect((await send(await quarters(80, 40).jpeg().toBuffer())).id).not.toBe(id);
    expect((await send(smallPhoto, await signIn())).id).not.toBe(id);
  });
});

test('an upload that names its profile is refused once that profile is deleted', async () => {
  await upload(smallPhoto);
  const { consent_at } = await member.ok('GET /v1/profiles/me');
  const send = () =>
    member.call(`POST /v1/media/upload?consent_at=${consent_at}`, uploadForm(smallPhoto));
  expect((await send()).status).toBe(200);

  await member.ok('DELETE /v1/profiles/me');
  const refusal = { status: 409, body: { error: 'profile_erased' } };
  expect(await send()).toMatchObject(refusal);
  expect((await member.ok('GET /v1/profiles/me')).consent_at).toBeNull();

  await member.ok('PUT /v1/profiles/me', { bio: 'A new start' });
  expect(await send()).toMatchObject(refusal);
  expect(await listed()).toEqual([]);
});

test('a request without a file names the field', async () => {
  for (const body of [{}, new FormData()]) {
    expect((await member.call('POST /v1/media/upload', body)).body.fields).toHaveProperty('file');
  }
});

test('uploads join at the front, and only reordering or deleting changes the primary', async () => {
  const [a, b, video] = [
    (await upload(smallPhoto)).id,
    (await upload(smallPhoto)).id,
    (await upload(await clip())).id,
  ];
  expect(await listed()).toEqual([
    [video, false],
    [b, false],
    [a, true],
  ]);
  await member.ok('PUT /v1/media/order', { ids: [video, b, a] });
  expect(await listed()).toEqual([
    [video, false],
    [b, true],
    [a, false],
  ]);
  for (const ids of [
    [a, b],
    [a, a, b],
    [a, b, 1],
  ]) {
    expect((await member.call('PUT /v1/media/order', { ids })).body.fields).toHaveProperty('ids');
  }
  await member.ok(`DELETE /v1/media/${b}`);
  expect(await listed()).toEqual([
    [video, false],
    [a, true],
  ]);
});

test('an upload can follow another item, and joins at the front if that has gone', async () => {
  const follow = async (id: number) =>
    (await member.ok(`POST /v1/media/upload?after=${id}`, uploadForm(smallPhoto))).id;
  const first = (await upload(smallPhoto)).id;
  const third = await follow(first);
  const second = await follow(first);
  const stray = await follow(1);
  expect((await listed()).map(([id]) => id)).toEqual([stray, first, second, third]);
});

test('of two uploads racing for the ninth place, one is a 409 that leaves nothing', async () => {
  for (let count = 0; count < 8; count++) await upload(smallPhoto);
  const replies = await Promise.all(
    [1, 2].map(() => member.call('POST /v1/media/upload', uploadForm(smallPhoto))),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await storedFiles()).toHaveLength(9 * 3);
});

test('media is served only with its token, and not after its owner deletes it', async () => {
  await onboard({}, member);
  const [{ id, url, thumbnail_url }] = await member.ok('GET /v1/media/me');
  expect((await fetch(url.replace(/&token=.*/, ''))).status).toBe(403);
  expect((await (await signIn()).call(`DELETE /v1/media/${id}`)).status).toBe(404);
  expect((await fetch(url)).ok).toBe(true);

  await member.ok(`DELETE /v1/media/${id}`);
  expect([(await fetch(url)).ok, (await fetch(thumbnail_url)).ok]).toEqual([false, false]);
  expect((await member.ok('GET /v1/profiles/me')).hidden_reason).toBe('no_photo');
});
