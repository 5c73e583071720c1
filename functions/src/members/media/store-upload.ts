import { randomUUID } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import { queueCheck } from '../../platform/check-queue';
import { spendFileQuota } from '../../platform/file-quota';
import { randomId } from '../../platform/ids';
import { logError } from '../../platform/log';
import type { Size } from '../../shared/full-hd';
import { t } from '../../shared/i18n/translate';
import type { MediaItem } from '../../shared/schemas/profile-views';
import { addFingerprint, examinePhoto, type NewPhoto } from '../fingerprints/add-fingerprint';
import { findMatches, type PhotoMatch } from '../fingerprints/find-matches';
import { mediaView } from '../profiles/media-views';
import type { StoredMedia } from '../profiles/profile';
import { type Editor, loadProfile, updateProfile } from '../profiles/profile-store';
import { deleteFiles, mediaFolder, saveFile } from './media-files';
import { addMedia } from './media-list';
import type { ProcessedImage } from './process-image';
import { unsupportedFile } from './refusals';
import { sniffFormat } from './sniff-format';

interface Upload {
  id?: number;
  file: Buffer;
  poster?: Buffer;
  /** The item that it follows in the list. */
  after?: number;
}

export interface StoredUpload {
  memberId: number;
  item: StoredMedia;
  /** When the member first had this photo. */
  first_seen_at: Timestamp;
  /** Empty for a photo that is too plain to have a fingerprint. */
  matches: PhotoMatch[];
}

/** Is told of each new item once the profile lists it. */
export type ScreenUpload = (upload: StoredUpload, now: Date) => Promise<void>;

interface Processed extends Size {
  kind: StoredMedia['kind'];
  bytes: Buffer;
  extension: string;
  contentType: string;
  preview: ProcessedImage | null;
  isHevc?: boolean;
}

const JPEG = { extension: '.jpg', contentType: 'image/jpeg' };

// The decoders load on first use, so that the function which serves the rest of /v1 never does.
async function processUpload({ file, poster }: Upload): Promise<Processed> {
  const format = sniffFormat(file);
  if (format === null) {
    throw unsupportedFile(
      t(
        'This kind of file is not supported. Use a photo (JPEG, PNG, HEIC, WebP, AVIF, GIF) or a video (MP4, MOV, WebM).',
      ),
    );
  }
  const { posterFromFrame, processImage } = await import('./process-image');
  if (format !== 'video') {
    const image = await processImage(file, format);
    const { width, height, full: bytes } = image;
    return { kind: 'image', width, height, bytes, ...JPEG, preview: image };
  }

  const { processVideo } = await import('./process-video');
  const { firstFrame, ...video } = await processVideo(file);
  if (poster && sniffFormat(poster) !== 'image')
    throw unsupportedFile(t('The video’s preview image must be a photo.'));
  const preview = poster
    ? await processImage(poster, 'image')
    : firstFrame && (await posterFromFrame(firstFrame.heic, firstFrame.rotation));
  return { kind: 'video', ...video, preview: preview ?? null };
}

/** A commit can land although its reply was lost, and the profile then needs the files. */
async function discardUnlessListed(memberId: number, item: StoredMedia): Promise<void> {
  const { media } = await loadProfile(memberId);
  if (!media.some(({ file }) => file === item.file)) await deleteFiles(item);
}

async function saveFiles(item: StoredMedia, { bytes, contentType, preview }: Processed) {
  await saveFile(item.file, bytes, contentType, item.token);
  if (preview && item.thumbnail) {
    await saveFile(item.thumbnail, preview.thumbnail, JPEG.contentType, item.token);
  }
  if (item.kind === 'image')
    item.copies = await (await import('./small-copies')).storeCopies(item, bytes);
}

async function screenStored(
  { memberId, item, photo }: { memberId: number; item: StoredMedia; photo: NewPhoto | null },
  screen: ScreenUpload,
  now: Date,
): Promise<void> {
  const matches = photo ? await findMatches(memberId, photo.appearance, now) : [];
  const first_seen_at = photo?.fingerprint.first_seen_at ?? Timestamp.fromDate(now);
  await screen({ memberId, item, first_seen_at, matches }, now);
}

/** Checks and converts a file, stores it and adds it to the profile. A failure leaves nothing. */
export async function storeUpload(
  editor: Editor,
  upload: Upload,
  now: Date,
  screen?: ScreenUpload,
): Promise<MediaItem> {
  const processed = await processUpload(upload);
  const { kind, width, height, bytes, extension, preview, isHevc } = processed;
  // A photo's smaller copies are not made yet. Together they take less than the photo does twice.
  const stored = bytes.length * (kind === 'image' ? 3 : 1) + (preview?.thumbnail.length ?? 0);
  await spendFileQuota(editor.id, () => stored, now);
  // Not named after the id, which racing repeats share: each must write files of its own.
  const name = `${mediaFolder(editor.id)}${randomId()}`;
  const item: StoredMedia = {
    id: upload.id ?? randomId(),
    kind,
    width,
    height,
    file: `${name}${extension}`,
    thumbnail: preview && `${name}-thumb${JPEG.extension}`,
    copies: [],
    placeholder: preview?.placeholder ?? null,
    token: randomUUID(),
    ...(isHevc && { hevc: true }),
  };

  try {
    // Side by side, so that the fingerprint is worked out while the upload waits for Storage.
    const saving = saveFiles(item, processed);
    const [photo] = await Promise.all([
      preview && examinePhoto(editor.id, item, preview.thumbnail, now),
      saving,
    ]).finally(() => saving);
    const profile = await updateProfile(editor, now, (before, transaction) => {
      const after = addMedia(before, item, upload.after);
      if (photo && after !== before) {
        addFingerprint(transaction, editor.id, photo.fingerprint);
        queueCheck(transaction, editor.id, { kind: 'photo', media_id: item.id }, now);
      }
      return after;
    });
    const listed = profile.media.find(({ id }) => id === item.id) ?? item;
    if (listed.file !== item.file) await deleteFiles(item);
    else if (screen) {
      // The upload has succeeded by now, and its check stays queued for the job.
      await screenStored({ memberId: editor.id, item, photo }, screen, now).catch(
        (error: unknown) => logError('an upload could not be screened', error),
      );
    }
    return mediaView(listed, profile.primary_media_id);
  } catch (error) {
    await discardUnlessListed(editor.id, item).catch((failure: unknown) => {
      logError('an unused upload could not be deleted', failure, { object: item.file });
    });
    throw error;
  }
}
