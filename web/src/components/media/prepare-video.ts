import {
  BlobSource,
  BufferTarget,
  CanvasSink,
  Conversion,
  getFirstEncodableVideoCodec,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
} from 'mediabunny';
import { fitFullHd, isWithinFullHd, type Size } from '@shared/full-hd';
import { MEDIA } from '@shared/limits';

const POSTER_WIDTH = 720;
const HIGHEST_BITRATE = 6_000_000;
/** Leaves room for the sound and for an encoder that overshoots. */
const PICTURE_SHARE_OF_LIMIT = 0.75;

async function takePoster(track: InputVideoTrack, size: Size): Promise<Blob | undefined> {
  const sink = new CanvasSink(track, { width: Math.min(size.width, POSTER_WIDTH) });
  const canvas = (await sink.getCanvas(Math.max(0, await track.getFirstTimestamp())))?.canvas;
  if (!canvas) return undefined;
  if ('convertToBlob' in canvas) return canvas.convertToBlob({ type: 'image/jpeg' });
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob ?? undefined), 'image/jpeg'),
  );
}

async function shrink(
  input: Input,
  track: InputVideoTrack,
  size: Size,
  seconds: number,
  onProgress: (fraction: number) => void,
) {
  // Encoders take even sizes only.
  const even = (side: number) => Math.max(2, side - (side % 2));
  const fitted = fitFullHd(size);
  const target = { width: even(fitted.width), height: even(fitted.height) };
  const bitrate = Math.floor(
    Math.min(HIGHEST_BITRATE, (MEDIA.bytes * 8 * PICTURE_SHARE_OF_LIMIT) / seconds),
  );
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9'], target);
  if (!codec) return undefined;

  const written = new BufferTarget();
  const conversion = await Conversion.init({
    input,
    output: new Output({ format: new Mp4OutputFormat(), target: written }),
    video: { ...target, fit: 'fill', codec, bitrate },
    tracks: 'primary',
    tags: {},
    showWarnings: false,
  });
  if (!conversion.utilizedTracks.includes(track)) return undefined;
  conversion.onProgress = onProgress;
  await conversion.execute();
  return written.buffer ? new Blob([written.buffer], { type: 'video/mp4' }) : undefined;
}

/**
 * Takes a poster, and re-encodes a video that is too large or in a codec that only some browsers
 * play. Whatever this browser cannot do is skipped, and the server has the last word.
 */
export async function prepareVideo(
  file: File,
  onProgress: (fraction: number) => void,
): Promise<{ file: Blob; poster?: Blob }> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track || !(await track.canDecode())) return { file };
    const size = { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() };
    const seconds = await input.computeDuration();
    const poster = await takePoster(track, size).catch(() => undefined);

    const isFine =
      isWithinFullHd(size) && file.size <= MEDIA.bytes && (await track.getCodec()) !== 'hevc';
    if (isFine || seconds > MEDIA.videoSeconds + 1) return { file, poster };
    return { file: (await shrink(input, track, size, seconds, onProgress)) ?? file, poster };
  } catch {
    return { file };
  } finally {
    input.dispose();
  }
}
