// A pose is stored as its English sentence, which is what the moderator reads.
import { randomInt } from 'node:crypto';
import { inLanguage } from '../../platform/language/in-language';
import { msg, t } from '../../shared/i18n/translate';

// One hand and a face are all that a pose needs.
const HANDS = [
  msg('pose|Give a thumbs up {place}, and {face}.'),
  msg('pose|Hold up two fingers {place}, and {face}.'),
  msg('pose|Hold up three fingers {place}, and {face}.'),
  msg('pose|Hold up an open hand {place}, and {face}.'),
  msg('pose|Make a fist {place}, and {face}.'),
  msg('pose|Point one finger upwards {place}, and {face}.'),
];
const PLACES = [
  msg('pose place|beside your ear'),
  msg('pose place|under your chin'),
  msg('pose place|above your head'),
  msg('pose place|in front of your shoulder'),
];
const FACES = [
  msg('pose face|smile'),
  msg('pose face|close one eye'),
  msg('pose face|look surprised'),
];

const POSES = HANDS.flatMap((hand) =>
  PLACES.flatMap((place) => FACES.map((face) => () => t(hand, { place: t(place), face: t(face) }))),
);

export const pickPose = () => inLanguage('en', POSES[randomInt(POSES.length)]!);

/** In the reader's language. */
export function poseView(stored: string): string {
  return POSES.find((say) => inLanguage('en', say) === stored)?.() ?? stored;
}
