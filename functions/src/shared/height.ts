import { latinDigits } from './digits';
import { msg } from './i18n/translate';

export const CM_PER_INCH = 2.54;
const LONGEST = 40;
const TALLEST_IN_FEET = 8;

export const HEIGHT_MESSAGES = {
  range: msg('Height should be between 1 and 500 cm, or leave it blank.'),
  unclear: msg('Enter a height like 178 cm, 1.78 m or 5′10″.'),
};

function tidied(text: string): string {
  return latinDigits(text.replaceAll('´', "'").replaceAll('½', '.5'))
    .toLowerCase()
    .replace(/[,٫](?=\d)/, '.')
    .replace(/['’‘′`]{2}|[”“]|inch(?:es)?|ins?\b\.?/g, '"')
    .replace(/[’‘′`]|f(?:ee|oo)?t\.?/g, "'")
    .replace(/[cz]ent[ií]met(?:re|er|ro)s?|cms|سم/, 'cm')
    .replace(/met(?:re|er|ro)s?|م(?:تر)?/, 'm');
}

/**
 * Whole centimetres, in range or not. Undefined for what could mean two things: 5.9 may be feet and
 * inches or a fraction of a foot.
 */
export function parseHeight(typed: string): number | undefined {
  if (typed.length > LONGEST) return undefined;
  const text = tidied(typed);
  const [first = NaN, second = 0] = (text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  const shape = text.replace(/\d+(?:\.\d+)?/g, 'N').replace(/\s/g, '');
  const isWhole = Number.isInteger(first);

  if ((shape === 'Ncm' || shape === 'N') && (isWhole || first > 12)) return Math.round(first);
  if (shape === 'Nm' || (shape === 'N' && first < 3)) return Math.round(100 * first);
  if (/^NmN(?:cm)?$/.test(shape) && isWhole && second >= 10 && second < 100) {
    return Math.round(100 * first + second);
  }
  if (shape === 'N"' && first > TALLEST_IN_FEET) return Math.round(first * CM_PER_INCH);
  if (/^N'(?:[-,]?N["']?)?$/.test(shape) && isWhole && second < 12) {
    return Math.round((12 * first + second) * CM_PER_INCH);
  }
  return undefined;
}
