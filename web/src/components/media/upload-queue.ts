import { create } from 'zustand';
import { MEDIA } from '@shared/limits';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { changeMedia } from './media-query';

export interface Upload {
  id: number;
  file: File;
  state:
    | { status: 'waiting' | 'preparing' | 'sending'; fraction: number }
    | { status: 'failed'; message: string; canRetry: boolean };
}

/** Outside any component, so that uploads go on when the member moves to another step. */
export const useUploads = create<{ uploads: Upload[] }>(() => ({ uploads: [] }));

export const isUnderWay = (upload: Upload) => upload.state.status !== 'failed';

function setState(id: number, state: Upload['state']): void {
  useUploads.setState(({ uploads }) => ({
    uploads: uploads.map((upload) => (upload.id === id ? { ...upload, state } : upload)),
  }));
}

export function dismissUpload(id: number): void {
  useUploads.setState(({ uploads }) => ({ uploads: uploads.filter((upload) => upload.id !== id) }));
}

async function prepare({ id, file }: Upload): Promise<{ file: Blob; poster?: Blob }> {
  const report = (fraction: number) => setState(id, { status: 'preparing', fraction });
  report(0);
  if (file.type.startsWith('video/') || /\.(mp4|mov|m4v|webm)$/i.test(file.name)) {
    return (await import('./prepare-video')).prepareVideo(file, report);
  }
  return { file: await (await import('./prepare-photo')).preparePhoto(file) };
}

async function send(upload: Upload): Promise<void> {
  const { file, poster } = await prepare(upload);
  // Hosting would cut a larger request off before the server could explain.
  if (file.size > MEDIA.bytes) {
    throw new ApiError(413, `The limit for an upload is ${MEDIA.bytes / 1024 / 1024} MB.`);
  }
  const files = new FormData();
  files.set('file', file, upload.file.name);
  if (poster) files.set('poster', poster, 'poster.jpg');
  const item = await api('POST /v1/media/upload', {
    files,
    onProgress: (fraction) => setState(upload.id, { status: 'sending', fraction }),
  });
  changeMedia((media) => [item, ...media.filter(({ id }) => id !== item.id)]);
  dismissUpload(upload.id);
}

let lastId = 0;
let queue = Promise.resolve();

/** One at a time: the first file chosen becomes the primary photo, and a phone holds one video. */
export function uploadFiles(files: Iterable<File>): void {
  for (const file of files) {
    const upload: Upload = { id: ++lastId, file, state: { status: 'waiting', fraction: 0 } };
    useUploads.setState(({ uploads }) => ({ uploads: [...uploads, upload] }));
    queue = queue.then(() =>
      send(upload).catch((error: unknown) => {
        const canRetry = !(error instanceof ApiError) || error.isPassing || error.status === 409;
        setState(upload.id, {
          status: 'failed',
          message: messageOf(error, 'Upload failed'),
          canRetry,
        });
      }),
    );
  }
}
