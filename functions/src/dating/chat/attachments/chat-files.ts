// A chat's files are served by /v1 and never by Storage, so that ending the chat ends them at once.
import { timingSafeEqual } from 'node:crypto';
import { notFound } from '../../../platform/errors';
import { db, readAll } from '../../../platform/firebase';
import { FileReply } from '../../../platform/http/file-reply';
import { route } from '../../../platform/http/route';
import { sha256 } from '../../../platform/ids';
import { spendInstanceQuota } from '../../../platform/quota';
import { deleteFolder, fileSize, withBucket } from '../../../platform/storage';
import { t } from '../../../shared/i18n/translate';
import { type Match, matchRef, messageRef } from '../chat-store';

const senderFolder = (senderId: number | string) => `chats/${senderId}/`;
export const chatFolder = (senderId: number | string, matchId: number) =>
  `${senderFolder(senderId)}${matchId}/`;

/** Without its sender, in whose archive it is. */
export const nameInArchive = (file: string) => file.replace(/^chats\/\d+/, 'chats');

export async function filesSentBy(senderId: number) {
  const [files] = await withBucket((storage) =>
    storage.getFiles({ prefix: senderFolder(senderId) }),
  );
  return files.map(({ name }) => ({ object: name, name: nameInArchive(name) }));
}

export async function deleteChatFiles({ id, members }: Match): Promise<void> {
  for (const member of members) await deleteFolder(chatFolder(member, id));
}

const noSuchFile = () => notFound(t('This file is not available.'));

const isSame = (a: string, b: string) =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));

export const serveAttachment = route(
  'GET /v1/attachments/:matchId/:messageId',
  async ({ params: { matchId, messageId }, query: { token }, now }) => {
    const [match, message] = await readAll(db, [matchRef(matchId), messageRef(matchId, messageId)]);
    const attachment = match?.status === 'active' ? message?.attachment : undefined;
    if (!attachment || !isSame(attachment.token, token)) throw noSuchFile();
    // By the file, and only with its token, so that nobody outside the chat can use the limit up.
    spendInstanceQuota('files', attachment.file, now);
    const size = await fileSize(attachment.file);
    if (size === undefined) throw noSuchFile();
    return FileReply.ofObject(attachment.file, size, attachment.content_type);
  },
);
