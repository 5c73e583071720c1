import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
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
};
const LOCATION_TAGS = {
  mp4: '©xyz',
  mov: 'com.apple.quicktime.location.ISO6709',
  webm: 'LOCATION',
};

/** A real, geotagged container. Its frames are filler, which will do: the server decodes none. */
export async function clip({
  format = 'mp4',
  width = 640,
  height = 360,
  seconds = 2,
  rotation = 0,
} = {}) {
  const output = new Output({ format: FORMATS[format](), target: new BufferTarget() });
  const source = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(source, { rotation });
  output.setMetadataTags({ raw: { [LOCATION_TAGS[format]]: VIDEO_LOCATION } });
  await output.start();
  const decoderConfig = { codec: 'vp8', codedWidth: width, codedHeight: height };
  for (let second = 0; second < seconds; second++) {
    await source.add(new EncodedPacket(new Uint8Array(4000), 'key', second, 1), { decoderConfig });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer!);
}
