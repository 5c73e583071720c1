import { randomUUID } from 'node:crypto';
import { deleteNamed, saveFile } from '../../../members/media/media-files';
import { sniffFormat } from '../../../members/media/sniff-format';
import { forbidden, invalid } from '../../../platform/errors';
import { spendFileQuota } from '../../../platform/file-quota';
import { route } from '../../../platform/http/route';
import { randomId, randomToken } from '../../../platform/ids';
import { logError } from '../../../platform/log';
import { spendQuota } from '../../../platform/quota';
import { t } from '../../../shared/i18n/translate';
import type { ChatEdit } from '../chat-edit';
import { loadConversation, messageRef, type StoredConversation } from '../chat-store';
import { viewAfterChange } from '../read-receipts';
import { type Envelope, idOfMessage, sendMessage } from '../send-message';
import { chatFolder } from './chat-files';

function requireConsent({ partner_allows_photos }: StoredConversation): void {
  if (!partner_allows_photos) {
    throw forbidden(t('They have not allowed photos in this chat.'), 'photos_not_allowed');
  }
}

// The decoders load on first use, so that the function which serves the rest of /v1 never does.
async function preparePhoto(file: Buffer, format: 'image' | 'heic') {
  const { processImage } = await import('../../../members/media/process-image');
  const { full, width, height, placeholder } = await processImage(file, format);
  return {
    body: { kind: 'photo', content: 'Photo' } as const,
    stored: { bytes: full, extension: '.jpg', contentType: 'image/jpeg' },
    details: { width, height, placeholder, seconds: null, waveform: [] },
  };
}

async function prepareVoice(file: Buffer, waveform: number[]) {
  const { seconds, ...stored } = await (await import('./process-voice')).processVoice(file);
  return {
    body: { kind: 'voice', content: 'Voice note' } as const,
    stored,
    details: { width: null, height: null, placeholder: null, seconds, waveform },
  };
}

type Prepared = Awaited<ReturnType<typeof preparePhoto | typeof prepareVoice>>;

async function storeAndSend(envelope: Envelope, { body, stored, details }: Prepared, now: Date) {
  const { matchId, senderId } = envelope;
  // Not named after the message, which racing repeats share: each must write a file of its own.
  const file = `${chatFolder(senderId, matchId)}${randomId()}${stored.extension}`;
  const attachment = { ...details, content_type: stored.contentType, file, token: randomToken() };
  const clientId = envelope.clientId ?? randomUUID();
  function content({ conversation }: ChatEdit) {
    if (body.kind === 'photo') requireConsent(conversation);
    return { ...body, attachment };
  }
  // A commit can land although its reply was lost, and the message then needs the file.
  async function discardUnlessSent() {
    const sent = await messageRef(matchId, idOfMessage({ ...envelope, clientId })).get();
    if (sent.data()?.attachment?.file !== file) await deleteNamed([file]);
  }
  try {
    await saveFile(file, stored.bytes, stored.contentType, randomUUID());
    return await sendMessage({ ...envelope, clientId, content }, now);
  } finally {
    await discardUnlessSent().catch((error: unknown) => {
      logError('an unused upload could not be deleted', error, { object: file });
    });
  }
}

export const sendAttachment = route(
  'POST /v1/messages/:matchId/attachments',
  async ({ caller, params: { matchId }, body, files: { file }, now }) => {
    const conversation = await loadConversation(caller.id, matchId);
    if (!file) throw invalid({ file: t('Choose a file, and send it in the field "file".') });
    if (file.length === 0) throw invalid({ file: t('This file is empty.') });
    // All of this comes before decoding, which is the costly part.
    const envelope = {
      matchId,
      senderId: caller.id,
      clientId: body.client_id,
      replyTo: body.reply_to,
    };
    const repeated = (await messageRef(matchId, idOfMessage(envelope)).get()).data();
    if (repeated) return viewAfterChange(caller.id, repeated);
    const format = sniffFormat(file);
    const isPhoto = format === 'image' || format === 'heic';
    if (isPhoto) requireConsent(conversation);
    await spendQuota('uploads', caller.id, now);

    const prepared = await (isPhoto
      ? preparePhoto(file, format)
      : prepareVoice(file, body.waveform ?? []));
    await spendFileQuota(caller.id, () => prepared.stored.bytes.length, now);
    return viewAfterChange(caller.id, await storeAndSend(envelope, prepared, now));
  },
);
