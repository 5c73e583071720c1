import {
  ALL_FORMATS,
  type AudioCodec,
  BufferSource,
  BufferTarget,
  Conversion,
  Input,
  Mp3OutputFormat,
  Mp4OutputFormat,
  Output,
  WavOutputFormat,
  WebMOutputFormat,
} from 'mediabunny';
import { oversizedFile, refuseBroken, unsupportedFile } from '../../../members/media/refusals';
import { t } from '../../../shared/i18n/translate';
import { MEGABYTE, VOICE } from '../../../shared/limits';

/** A recorder that is stopped at the limit runs over it a little. */
const DURATION_SLACK_S = 1;

/** The container in which the most browsers play each codec. */
function containerFor(codec: AudioCodec | null) {
  switch (codec) {
    case 'opus':
      return { format: new WebMOutputFormat(), extension: '.webm', contentType: 'audio/webm' };
    case 'aac':
      return {
        format: new Mp4OutputFormat({ fastStart: 'in-memory' }),
        extension: '.m4a',
        contentType: 'audio/mp4',
      };
    case 'mp3':
      return { format: new Mp3OutputFormat(), extension: '.mp3', contentType: 'audio/mpeg' };
    case 'pcm-s16':
      return { format: new WavOutputFormat(), extension: '.wav', contentType: 'audio/wav' };
    default:
      throw unsupportedFile(
        t('This audio format cannot be played here. Use Opus, AAC, MP3 or 16-bit WAV.'),
      );
  }
}

async function remux(input: Input) {
  if (!(await input.canRead())) {
    throw unsupportedFile(
      t(
        'This kind of file is not supported. Use a photo (JPEG, PNG, HEIC, WebP, AVIF, GIF) or a voice note (WebM, Ogg, M4A, MP3, WAV).',
      ),
    );
  }
  const sound = await input.getPrimaryAudioTrack();
  if (await input.getPrimaryVideoTrack()) {
    throw unsupportedFile(t('You can send photos and voice notes in a chat, but not videos.'));
  }
  const seconds = sound ? (await sound.computeDuration()) - (await sound.getFirstTimestamp()) : 0;
  if (!sound || seconds <= 0) throw unsupportedFile(t('This recording is empty.'));
  if (seconds > VOICE.seconds + DURATION_SLACK_S) {
    throw oversizedFile(
      t('The limit for a voice note is {minutes, plural, one {# minute} other {# minutes}}.', {
        minutes: VOICE.seconds / 60,
      }),
    );
  }

  const { format, ...type } = containerFor(await sound.getCodec());
  const target = new BufferTarget();
  const conversion = await Conversion.init({
    input,
    output: new Output({ format, target }),
    // Opus starts a little before zero.
    copy: { shiftTolerance: Infinity },
    tags: {},
    showWarnings: false,
  });
  await conversion.execute();
  if (!target.buffer) throw new Error('Nothing was written.');
  if (target.buffer.byteLength > VOICE.bytes)
    throw oversizedFile(
      t('The limit for a voice note is {size} MB.', { size: VOICE.bytes / MEGABYTE }),
    );
  return { ...type, bytes: Buffer.from(target.buffer), seconds: Math.round(seconds * 10) / 10 };
}

/** Rewrites the container, which drops its tags and adds the length and index that recorders leave out. */
export async function processVoice(bytes: Buffer) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  try {
    return await remux(input).catch(refuseBroken('recording'));
  } finally {
    input.dispose();
  }
}
