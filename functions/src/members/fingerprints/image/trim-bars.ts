import type { Box, GreyImage } from './grey-image';

/** How far JPEG's ripples take a bar's pixels from its colour. */
const RIPPLE = 6;
/** A stretch that is shorter than this share of the longest is a status bar, or a row of buttons. */
const MINOR = 0.25;

function isFlat({ pixels }: GreyImage, start: number, step: number, count: number): boolean {
  const colour = pixels[start]!;
  let strays = 0;
  for (let index = 1; index < count; index++) {
    if (Math.abs(pixels[start + index * step]! - colour) > RIPPLE && ++strays > count / 50)
      return false;
  }
  return true;
}

/** The start and the length of what lies between the bars. */
function content(lines: number, isBar: (line: number) => boolean): [number, number] {
  const stretches: { start: number; length: number }[] = [];
  for (let line = 0; line < lines; line++) {
    if (isBar(line)) continue;
    const last = stretches.at(-1);
    if (last && last.start + last.length === line) last.length++;
    else stretches.push({ start: line, length: 1 });
  }
  const longest = Math.max(...stretches.map(({ length }) => length));
  const major = stretches.filter(({ length }) => length >= MINOR * longest);
  const [first, last] = [major[0], major.at(-1)];
  return first && last ? [first.start, last.start + last.length - first.start] : [0, lines];
}

/** Leaves out a frame or a screenshot's bars, of any colour, with whatever is written on them. */
export function trimBars(image: GreyImage): Box {
  const row = image.width;
  const [top, height] = content(image.height, (y) => isFlat(image, y * row, 1, row));
  const [left, width] = content(row, (x) => isFlat(image, top * row + x, row, height));
  return { left, top, width, height };
}
