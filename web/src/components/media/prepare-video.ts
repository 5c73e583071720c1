import {
  BlobSource,
  BufferTarget,
  CanvasSink,
  Conversion,
  type ConversionAudioOptions,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Input,
  type InputAudioTrack,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
} from 'mediabunny';
import { isWithinFullHd, type Size } from '@shared/full-hd';
import { t } from '@shared/i18n/translate';
import { MEDIA } from '@shared/limits';
import { ApiError } from '@/lib/api-error';
import { playsInBrowsers } from '@shared/playable';
import { planVideo, SOUND_BITRATE, VIDEO_TARGET_BYTES } from './video-plan';

const POSTER_WIDTH = 720;

const soundLost = () =>
  new ApiError(
    415,
    t(
      'This video is too large, and this browser cannot shrink it without losing its sound. Export it as MP4 at 1080p or less, and try again.',
    ),
  );

async function takePoster(track: InputVideoTrack, size: Size): Promise<Blob | undefined> {
  const sink = new CanvasSink(track, { width: Math.min(size.width, POSTER_WIDTH) });
  const canvas = (await sink.getCanvas(Math.max(0, await track.getFirstTimestamp())))?.canvas;
  if (!canvas) return undefined;
  if ('convertToBlob' in canvas) return canvas.convertToBlob({ type: 'image/jpeg' });
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob ?? undefined), 'image/jpeg'),
  );
}

/** Best first. Sound that is small and plays from an MP4 everywhere is left as it is. */
async function waysToKeep(sound: InputAudioTrack | null): Promise<ConversionAudioOptions[]> {
  if (!sound) return [{}];
  const { averageBitrate } = await sound.computePacketStats();
  const isFine =
    ['aac', 'opus'].includes((await sound.getCodec()) ?? '') && averageBitrate <= 2 * SOUND_BITRATE;
  if (isFine) return [{}];
  const codec = await getFirstEncodableAudioCodec(['aac', 'opus']);
  return [
    ...(codec ? [{ codec, bitrate: SOUND_BITRATE }] : []),
    ...(playsInBrowsers(await sound.getCodec(), false) ? [{}] : []),
  ];
}

/** Phones put spatial audio beside an ordinary track. */
async function soundOf(input: Input): Promise<InputAudioTrack | null> {
  const playable = await input.getPrimaryAudioTrack({
    filter: async (track) => playsInBrowsers(await track.getCodec(), true),
  });
  return playable ?? input.getPrimaryAudioTrack();
}

/** Undefined when this browser cannot encode the picture. Throws rather than drop the sound. */
async function shrink(
  input: Input,
  picture: InputVideoTrack,
  plan: Size & { bitrate: number },
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob | undefined> {
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9'], plan);
  if (!codec) return undefined;
  const sound = await soundOf(input);

  for (const audio of await waysToKeep(sound)) {
    const written = new BufferTarget();
    const conversion = await Conversion.init({
      input,
      output: new Output({ format: new Mp4OutputFormat(), target: written }),
      tracks: 'all',
      video: (track) => (track === picture ? { ...plan, fit: 'fill', codec } : { discard: true }),
      audio: (track) => (track === sound ? audio : { discard: true }),
      copy: { shiftTolerance: Infinity },
      tags: {},
      showWarnings: false,
    });
    if (!conversion.utilizedTracks.includes(picture)) return undefined;
    if (sound && !conversion.utilizedTracks.includes(sound)) continue;

    signal.throwIfAborted();
    signal.addEventListener('abort', () => void conversion.cancel());
    conversion.onProgress = onProgress;
    await conversion.execute();
    return written.buffer ? new Blob([written.buffer], { type: 'video/mp4' }) : undefined;
  }
  throw soundLost();
}

/**
 * Takes a poster, and re-encodes a video that is large or in a codec that only some browsers play.
 * Whatever this browser cannot do is skipped, and the server has the last word.
 */
export async function prepareVideo(
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<{ file: Blob; poster?: Blob }> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  let poster: Blob | undefined;
  let canGoAsItIs = true;
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track || !(await track.canDecode())) return { file };
    const size = { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() };
    const seconds = await input.computeDuration();
    poster = await takePoster(track, size).catch(() => undefined);

    canGoAsItIs = isWithinFullHd(size) && file.size <= MEDIA.bytes;
    const sound = await soundOf(input);
    const isAudible = !sound || playsInBrowsers(await sound.getCodec(), true);
    const playsEverywhere =
      isAudible && isWithinFullHd(size) && (await track.getCodec()) !== 'hevc';
    const isFine = playsEverywhere && file.size <= VIDEO_TARGET_BYTES;
    if (isFine || seconds > MEDIA.videoSeconds + 1) return { file, poster };
    const shrunk = await shrink(input, track, planVideo(size, seconds), signal, onProgress);
    return {
      file: shrunk && (!playsEverywhere || shrunk.size < file.size) ? shrunk : file,
      poster,
    };
  } catch (error) {
    if (error instanceof ApiError && !canGoAsItIs) throw error;
    return { file, poster };
  } finally {
    input.dispose();
  }
}
