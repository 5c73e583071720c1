import '../../support/own-bucket';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Timestamp } from 'firebase-admin/firestore';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { messagesOf } from '../../../src/dating/chat/chat-store';
import { deleteExpiredArchives } from '../../../src/members/own-data/archive-files';
import { db } from '../../../src/platform/firebase';
import { uploadForm } from '../../support/images';
import { type Member, matchedPair, onboard, signIn } from '../../support/members';
import { setNow } from '../../support/server';
import { clip } from '../../support/videos';

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const isServed = async ({ url }) => (await fetch(url)).ok;

async function openArchive(member: Member) {
  const { url } = await member.ok('GET /v1/account/export/archive');
  const { 'earnest-data.json': json, ...files } = unzipSync(await bytesAt(url));
  return { data: JSON.parse(strFromU8(json)), files };
}

async function fillChat(matchId: number, from: Member, contents: string[]) {
  for (let start = 0; start < contents.length; start += 20) {
    const batch = db.batch();
    for (const [index, content] of contents.slice(start, start + 20).entries()) {
      const message = { match_id: matchId, seq: start + index + 1, from_user_id: from.id, content };
      batch.set(messagesOf(matchId).doc(), { ...message, created_at: Timestamp.now() });
    }
    await batch.commit();
  }
}

test('the archive holds the JSON export, a long chat in order, and the member’s own files', async () => {
  const { ann, matchId } = await matchedPair();
  await ann.ok('POST /v1/media/upload', uploadForm(await clip()));
  const contents = Array.from({ length: 450 }, (_, index) => `"Line" ${index} 👋`);
  await fillChat(matchId, ann, contents);
  setNow(Date.now());

  const { data, files } = await openArchive(ann);
  expect(data).toEqual(await ann.ok('GET /v1/account/export'));
  expect(data.chats[0].messages.map(({ content }) => content)).toEqual(contents);
  const [video, photo] = data.profile.media;
  expect(files).toEqual({
    [`media/${video.id}.mp4`]: await bytesAt(video.url),
    [`media/${photo.id}.jpg`]: await bytesAt(photo.url),
  });
});

test('a reader that streams, as Java’s does, opens an archive with a photo', async () => {
  const ann = await onboard(await signIn());
  const [photo] = (await ann.ok('GET /v1/profiles/me')).media;
  const input = await bytesAt((await ann.ok('GET /v1/account/export/archive')).url);
  const program = fileURLToPath(new URL('../../support/list-zip.java', import.meta.url));
  expect(execFileSync('java', [program], { input, encoding: 'utf8' }).trim().split('\n')).toEqual([
    `media/${photo.id}.jpg ${(await bytesAt(photo.url)).length}`,
    expect.stringMatching(/^earnest-data\.json \d+$/),
  ]);
});

test('an export that no reply could carry is refused by name, and comes as an archive', async () => {
  const { ann, matchId } = await matchedPair();
  await fillChat(matchId, ann, Array(530).fill('x'.repeat(60_000)));
  expect(await ann.call('GET /v1/account/export')).toMatchObject({
    status: 413,
    body: { detail: expect.stringMatching(/30 MB.*archive/) },
  });
  expect((await openArchive(ann)).data.chats[0].messages).toHaveLength(530);
  await db.recursiveDelete(messagesOf(matchId));
}, 120_000);

test('an archive goes when it expires, and at once with the profile or the account', async () => {
  const members = await Promise.all([signIn(), onboard(), signIn()]);
  const archives = await Promise.all(members.map(({ ok }) => ok('GET /v1/account/export/archive')));
  await members[1].ok('DELETE /v1/profiles/me');
  await members[2].ok('DELETE /v1/account');
  await deleteExpiredArchives(new Date());
  expect(await Promise.all(archives.map(isServed))).toEqual([true, false, false]);
  await deleteExpiredArchives(new Date(archives[0].expires_at));
  expect(await isServed(archives[0])).toBe(false);
});
