import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { posterFromFrame, processImage } from '../../src/members/media/process-image';
import { processVideo } from '../../src/members/media/process-video';
import { cornersOf, noise, UPRIGHT } from '../support/images';
import { clip } from '../support/videos';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

const p3 = fixture('p3.heic');
const numberedP3 = Buffer.from(p3);
numberedP3.write('colrnclx\0\x0c\0\x0d\0\x06\x80', p3.indexOf('colrprof'), 'latin1');

test.each([
  ['a profile', p3],
  ['its number', numberedP3],
])('a HEIC that names Display P3 by %s keeps its colours', async (_, heic) => {
  const { channels } = await sharp((await processImage(heic, 'heic')).full).stats();
  [220, 40, 40].forEach((value, index) =>
    expect(Math.abs(channels[index].mean - value)).toBeLessThan(5),
  );
});

test.each([false, true])(
  'a JPEG (progressive: %s) may lack its end marker, and no more',
  async (progressive) => {
    const jpeg = await noise().jpeg({ progressive }).toBuffer();
    const { full } = await processImage(jpeg, 'image');
    for (const missing of [1, 2]) {
      expect((await processImage(jpeg.subarray(0, -missing), 'image')).full.equals(full)).toBe(
        true,
      );
    }
    for (const kept of [jpeg.length / 2, jpeg.length - 200]) {
      await expect(processImage(jpeg.subarray(0, kept), 'image')).rejects.toThrow('incomplete');
    }
  },
);

test.each(['png', 'webp', 'avif', 'gif'] as const)(
  'a %s that is cut short is refused',
  async (format) => {
    const bytes = await noise().toFormat(format, { effort: 1 }).toBuffer();
    await expect(processImage(bytes.subarray(0, bytes.length * 0.7), 'image')).rejects.toThrow(
      'incomplete',
    );
  },
);

test('a HEIC that is cut short is refused', async () => {
  await expect(processImage(fixture('geotagged.heic').subarray(0, -10), 'heic')).rejects.toThrow(
    'incomplete',
  );
});

test.each([
  ['AC3', () => fixture('ac3.mp4')],
  ['ALAC', () => fixture('alac.mp4')],
  ['PCM-S16', () => clip({ format: 'mov', sounds: ['pcm-s16'] })],
])('a video with %s sound is refused by that name', async (name, make) => {
  await expect(processVideo(await make())).rejects.toThrow(`audio format (${name})`);
});

test('an HEVC video is marked, and gives its own poster', async () => {
  const { isHevc, firstFrame } = await processVideo(fixture('hevc.mp4'));
  expect(isHevc).toBe(true);
  expect(await cornersOf((await posterFromFrame(firstFrame.heic, 0)).thumbnail)).toEqual(UPRIGHT);
  expect(await posterFromFrame(firstFrame.heic, 90)).toMatchObject({ width: 64, height: 96 });
});
