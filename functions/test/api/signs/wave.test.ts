import { test } from 'vitest';
import { clearsAWave } from './wave';

test(
  'of 6 clones and 6 honest people, members see at most two clones, and three decisions clear the wave',
  () => clearsAWave(6),
  180_000,
);
