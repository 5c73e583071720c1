import '../../support/own-bucket';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { filesSentBy } from '../../../src/dating/chat/attachments/chat-files';
import { purgeEndedChats } from '../../../src/dating/matching/purge-ended-chats';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { cornersOf, GPS_TAGS, quarters, smallPhoto, UPRIGHT } from '../../support/images';
import { signInAs } from '../../support/members';
import { clip, VIDEO_LOCATION, voiceNote } from '../../support/videos';
import { report } from '../moderation/helpers';
import { attachment, DAY_MS, fetchFile, newChat } from './helpers';

const bytesAt = async (url: string) => Buffer.from(await (await fetchFile(url)).arrayBuffer());

test('a photo needs its receiver’s consent, loses its metadata, and is sent once however often it is tried', async () => {
  const { ann, ben, chat } = await newChat();
  const photo = await quarters().withExif(GPS_TAGS).jpeg().toBuffer();
  const send = (client_id: string) =>
    ann.call(`POST ${chat}/attachments`, attachment(photo, { client_id }));
  await ann.ok(`PUT ${chat}/settings`, { allow_photos: true });
  expect(await send('a')).toMatchObject({ status: 403, body: { error: 'photos_not_allowed' } });

  await ben.ok(`PUT ${chat}/settings`, { allow_photos: true });
  const [{ body: sent }, { body: repeat }] = await Promise.all([send('a'), send('a')]);
  expect(repeat).toEqual(sent);
  expect(sent).toMatchObject({
    kind: 'photo',
    content: 'Photo',
    attachment: { width: 60, height: 40 },
  });
  expect(await filesSentBy(ann.id)).toHaveLength(1);
  const stored = await bytesAt(sent.attachment.url);
  expect([await cornersOf(stored), (await sharp(stored).metadata()).exif]).toEqual([
    UPRIGHT,
    undefined,
  ]);
  expect((await fetchFile(`${sent.attachment.url}x`)).status).toBe(404);

  await ben.ok(`PUT ${chat}/settings`, { allow_photos: false });
  expect([(await send('a')).status, (await send('b')).status]).toEqual([200, 403]);
  expect(await findProblems()).toEqual([]);
});

test.each([
  ['webm', 'audio/webm'],
  ['mp4', 'audio/mp4'],
] as const)(
  'a voice note in %s needs no consent, loses its tags, and is served in ranges',
  async (format, content_type) => {
    const { ann, chat } = await newChat();
    const recording = await voiceNote(2, format);
    expect(recording.includes(VIDEO_LOCATION)).toBe(true);
    const sent = await ann.ok(
      `POST ${chat}/attachments`,
      attachment(recording, { waveform: '[0,50,100]' }),
    );
    expect(sent).toMatchObject({
      kind: 'voice',
      attachment: { content_type, seconds: 2, waveform: [0, 50, 100] },
    });
    const stored = await bytesAt(sent.attachment.url);
    expect(stored.includes(VIDEO_LOCATION)).toBe(false);
    const part = await fetchFile(sent.attachment.url, { Range: 'bytes=2-5' });
    expect([part.status, Buffer.from(await part.arrayBuffer())]).toEqual([
      206,
      stored.subarray(2, 6),
    ]);
  },
);

test('what is no photo and no voice note of two minutes is refused with the cause, and nothing is kept', async () => {
  const { ann, chat } = await newChat();
  const refusals = [
    [await voiceNote(125), 413, '2 minutes'],
    [await clip({ sounds: ['aac'] }), 415, 'not videos'],
    [Buffer.from('Just some words'), 415, 'not supported'],
    [Buffer.alloc(0), 400, 'empty'],
  ] as const;
  for (const [bytes, status, cause] of refusals) {
    expect(await ann.call(`POST ${chat}/attachments`, attachment(bytes))).toMatchObject({
      status,
      body: { detail: expect.stringContaining(cause) },
    });
  }
  expect([await ann.ok(`GET ${chat}`), await filesSentBy(ann.id)]).toEqual([[], []]);
  await ann.ok(`POST ${chat}/attachments`, attachment(await voiceNote(120)));
});

test('a file is in its sender’s archive, ends with an unsend or the chat, and stays as evidence', async () => {
  const [{ ann, ben, chat }, staff] = await Promise.all([newChat(), signInAs('moderator')]);
  await ben.ok(`PUT ${chat}/settings`, { allow_photos: true });
  const photo = await ann.ok(`POST ${chat}/attachments`, attachment(smallPhoto));
  const voice = await ann.ok(`POST ${chat}/attachments`, attachment(await voiceNote()));
  const original = await bytesAt(photo.attachment.url);

  const archiveOf = async (member) =>
    Buffer.from(
      await (await fetch((await member.ok('GET /v1/account/export/archive')).url)).arrayBuffer(),
    );
  const [hers, his] = [await archiveOf(ann), await archiveOf(ben)];
  const names = (await ann.ok('GET /v1/account/export')).chats[0].messages.map(({ file }) => file);
  expect(names.map((name) => [hers.includes(name), his.includes(name)])).toEqual([
    [true, false],
    [true, false],
  ]);

  expect((await ann.ok(`DELETE ${chat}/${photo.id}`)).attachment).toBeNull();
  const statuses = () =>
    Promise.all([photo, voice].map(async (each) => (await fetchFile(each.attachment.url)).status));
  expect(await statuses()).toEqual([404, 200]);
  await ann.ok(`POST /v1/matches/${ben.id}/unmatch`);
  expect(await statuses()).toEqual([404, 404]);

  const flag = await report(ben, ann, { type: 'message', message_id: photo.id });
  await purgeEndedChats(new Date(Date.now() + 31 * DAY_MS));
  expect(await filesSentBy(ann.id)).toEqual([]);
  const { messages } = (await staff.ok(`GET /v1/admin/flags/${flag.id}`)).evidence;
  expect(messages.map((each) => each.attachment.kind)).toEqual(['image', 'audio']);
  const copy = await staff.ok(`GET /v1/admin/flags/${flag.id}/media/${messages[0].attachment.id}`);
  expect(Buffer.from(copy.base64, 'base64')).toEqual(original);
});
