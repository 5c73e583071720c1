import sharp from 'sharp';
import type { StoredMedia } from '../profiles/profile';
import { COPY_WIDTHS, copyName, saveFile } from './media-files';

/** Stores a photo's WebP copies beside it. None is enlarged, so a narrow photo gets fewer. */
export function storeCopies(item: StoredMedia, photo: Buffer) {
  const needed = COPY_WIDTHS.filter((_, index) => (COPY_WIDTHS[index - 1] ?? 0) < item.width);
  return Promise.all(
    needed.map(async (widest) => {
      const [width, file] = [Math.min(widest, item.width), copyName(item.file, widest)];
      const bytes = await sharp(photo)
        .resize({ width })
        .webp({ quality: 70, effort: 2 })
        .toBuffer();
      await saveFile(file, bytes, 'image/webp', item.token);
      return { width, file };
    }),
  );
}
