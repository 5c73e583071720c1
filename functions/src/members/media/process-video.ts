import {
  BufferSource,
  BufferTarget,
  Conversion,
  EncodedPacketSink,
  Input,
  type InputAudioTrack,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
  WebMOutputFormat,
} from 'mediabunny';
import { isWithinFullHd, type Size } from '../../shared/full-hd';
import { t } from '../../shared/i18n/translate';
import { MEDIA } from '../../shared/limits';
import { playsInBrowsers } from '../../shared/playable';
import { frameAsHeic } from './heif';
import { oversizedFile, refuseBroken, unsupportedFile } from './refusals';

export interface ProcessedVideo extends Size {
  bytes: Buffer;
  extension: string;
  contentType: string;
  isHevc: boolean;
  /** Of an HEVC video, which its owner's browser may not have been able to take a poster of. */
  firstFrame?: { heic: Buffer; rotation: number };
}

const PLAYABLE_CODECS = ['avc', 'hevc', 'vp8', 'vp9', 'av1'];
/** A clip cut at exactly the limit runs over it by a frame or an audio block. */
const DURATION_SLACK_S = 0.5;

const openVideo = (bytes: Buffer) =>
  new Input({ source: new BufferSource(bytes), formats: [MP4, QTFF, WEBM, MATROSKA] });

const unplayable = () =>
  unsupportedFile(t('This video format cannot be played here. Use MP4, MOV or WebM.'));

async function soundLost(sound: InputAudioTrack) {
  const name = String((await sound.getCodec()) ?? (await sound.getInternalCodecId())).slice(0, 20);
  return unsupportedFile(
    t(
      'This video’s audio format ({codec}) cannot be played here. Export it as MP4 with AAC audio, or without sound, and try again.',
      { codec: name.toUpperCase() },
    ),
  );
}

/** The track to keep, if the video has sound. Phones put spatial audio beside an ordinary track. */
async function chooseSound(input: Input): Promise<InputAudioTrack | null> {
  const known = await input.getPrimaryAudioTrack({
    filter: async (track) => playsInBrowsers(await track.getCodec(), true),
  });
  return known ?? input.getPrimaryAudioTrack();
}

async function chooseContainer(
  input: Input,
  video: InputVideoTrack,
  sound: InputAudioTrack | null,
) {
  const webm = new WebMOutputFormat();
  const codecs = [await video.getCodec(), await sound?.getCodec()];
  const staysWebm =
    [WEBM, MATROSKA].includes(await input.getFormat()) &&
    codecs.every((codec) => !codec || webm.getSupportedCodecs().includes(codec));
  return staysWebm ? webm : new Mp4OutputFormat({ fastStart: 'in-memory' });
}

/** A download that stopped half way still has an index of frames that are not there. */
async function requireLastFrame(track: InputVideoTrack): Promise<void> {
  const last = await new EncodedPacketSink(track).getPacket(Infinity);
  if (!last?.byteLength) throw new Error('The last frame is missing.');
}

async function firstFrameOf(video: InputVideoTrack): Promise<ProcessedVideo['firstFrame']> {
  const frame = await new EncodedPacketSink(video).getFirstPacket();
  const description = (await video.getDecoderConfig())?.description as Uint8Array | undefined;
  if (!frame || !description) return undefined;
  const size = { width: await video.getCodedWidth(), height: await video.getCodedHeight() };
  return { heic: frameAsHeic(frame.data, description, size), rotation: await video.getRotation() };
}

async function remux(input: Input): Promise<ProcessedVideo> {
  const video = await input.getPrimaryVideoTrack();
  if (!video) throw unsupportedFile(t('This file has no picture. Choose a photo or a video.'));
  const codec = await video.getCodec();
  if (!codec || !PLAYABLE_CODECS.includes(codec)) throw unplayable();

  const size = { width: await video.getDisplayWidth(), height: await video.getDisplayHeight() };
  if (!isWithinFullHd(size)) {
    throw oversizedFile(
      t(
        'This video is {width}×{height}, and the limit is Full HD (1920×1080). Export it at 1080p and try again.',
        size,
      ),
    );
  }
  if ((await input.computeDuration()) > MEDIA.videoSeconds + DURATION_SLACK_S) {
    throw oversizedFile(
      t('The limit for a video is {max, plural, one {# second} other {# seconds}}.', {
        max: MEDIA.videoSeconds,
      }),
    );
  }
  await requireLastFrame(video);

  const sound = await chooseSound(input);
  const format = await chooseContainer(input, video, sound);
  if (sound && !playsInBrowsers(await sound.getCodec(), format instanceof WebMOutputFormat)) {
    throw await soundLost(sound);
  }
  const target = new BufferTarget();
  // Only picture and sound are copied into a new container: tags and data tracks, which is where
  // phones put the location, stay behind.
  const conversion = await Conversion.init({
    input,
    output: new Output({ format, target }),
    tracks: 'all',
    video: (track) => ({ discard: track !== video }),
    audio: (track) => ({ discard: track !== sound }),
    // Opus starts a little before zero, which WebM can hold only if both tracks move together.
    copy: { shiftTolerance: Infinity },
    tags: {},
    showWarnings: false,
  });
  if (!conversion.utilizedTracks.includes(video)) throw unplayable();
  if (sound && !conversion.utilizedTracks.includes(sound)) throw await soundLost(sound);
  await conversion.execute();
  if (!target.buffer) throw new Error('Nothing was written.');
  const { fileExtension: extension, mimeType: contentType } = format;
  const isHevc = codec === 'hevc';
  const firstFrame = isHevc ? await firstFrameOf(video) : undefined;
  return { ...size, bytes: Buffer.from(target.buffer), extension, contentType, isHevc, firstFrame };
}

/** Checks a video and rewrites its container. The server never encodes: the browser resizes. */
export async function processVideo(bytes: Buffer): Promise<ProcessedVideo> {
  const input = openVideo(bytes);
  try {
    return await remux(input).catch(refuseBroken('video'));
  } finally {
    input.dispose();
  }
}
