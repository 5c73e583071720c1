import { test } from 'vitest';
import { clearsAWave } from './wave';

test(
  'of 50 clones and 50 honest people, members see at most two clones, and three decisions clear the wave',
  () => clearsAWave(50),
  600_000,
);
