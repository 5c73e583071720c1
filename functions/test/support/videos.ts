import {
  type AudioCodec,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedVideoPacketSource,
  MkvOutputFormat,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';

export const VIDEO_LOCATION = '+48.8577+002.2950/';

const FORMATS = {
  mp4: () => new Mp4OutputFormat({ fastStart: 'in-memory' }),
  mov: () => new MovOutputFormat({ metadataFormat: 'mdta' }),
  webm: () => new WebMOutputFormat(),
  mkv: () => new MkvOutputFormat(),
};
const LOCATION_TAGS = {
  mp4: '©xyz',
  mov: 'com.apple.quicktime.location.ISO6709',
  webm: 'LOCATION',
  mkv: 'LOCATION',
};

/** Stereo at 48 kHz. Opus begins with 312 samples to skip, as its encoders write it. */
const SOUND_HEADERS: Partial<Record<AudioCodec, Buffer>> = {
  opus: Buffer.from('4f707573486561640102380180bb0000000000', 'hex'),
  aac: Buffer.from('1190', 'hex'),
};
const OPUS_SILENCE = Buffer.from('fcfffe', 'hex');

async function addSound(source: EncodedAudioPacketSource, codec: AudioCodec, seconds = 1) {
  const decoderConfig = {
    codec: codec === 'aac' ? 'mp4a.40.2' : codec,
    numberOfChannels: 2,
    sampleRate: 48_000,
    description: SOUND_HEADERS[codec],
  };
  const start = codec === 'opus' ? -312 / 48_000 : 0;
  for (let block = 0; block < 50 * seconds; block++) {
    const packet = new EncodedPacket(OPUS_SILENCE, 'key', start + block * 0.02, 0.02);
    await source.add(packet, { decoderConfig });
  }
}

/** A real, geotagged container. Its frames are filler, which will do: the server decodes none. */
export async function clip({
  format = 'mp4',
  width = 640,
  height = 360,
  seconds = 2,
  rotation = 0,
  sounds = [] as AudioCodec[],
} = {}) {
  const output = new Output({ format: FORMATS[format](), target: new BufferTarget() });
  const source = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(source, { rotation });
  const soundSources = sounds.map((codec) => new EncodedAudioPacketSource(codec));
  for (const sound of soundSources) output.addAudioTrack(sound);
  output.setMetadataTags({ raw: { [LOCATION_TAGS[format]]: VIDEO_LOCATION } });
  await output.start();
  const decoderConfig = { codec: 'vp8', codedWidth: width, codedHeight: height };
  for (let second = 0; second < seconds; second++) {
    await source.add(new EncodedPacket(new Uint8Array(4000), 'key', second, 1), { decoderConfig });
  }
  for (const [index, sound] of soundSources.entries()) await addSound(sound, sounds[index]);
  await output.finalize();
  return Buffer.from(output.target.buffer!);
}

/** Silence with a location tag, as Chromium and Firefox record it or, in MP4, as Safari does. */
export async function voiceNote(seconds = 1, format: 'webm' | 'mp4' = 'webm') {
  const codec = format === 'webm' ? 'opus' : 'aac';
  const output = new Output({ format: FORMATS[format](), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  output.setMetadataTags({ raw: { [LOCATION_TAGS[format]]: VIDEO_LOCATION } });
  await output.start();
  await addSound(source, codec, seconds);
  await output.finalize();
  return Buffer.from(output.target.buffer!);
}
