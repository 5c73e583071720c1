import { expect, test } from 'vitest';
import { viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../src/dating/matching/feed/rank-feed';
import { EMPTY_LIST } from '../../../src/dating/matching/relations/relation-list';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import {
  EMPTY_TALLY,
  signalsOf,
  revisedSignals,
  type Tally,
} from '../../../src/dating/ranking/ranking-signals';
import { encodeRow } from '../../../src/members/profiles/pool-row';
import { epochDay } from '../../../src/shared/activity';
import { sketchProfile } from './sketch';

const NOW = new Date('2030-01-01');
const USUAL: Tally = { decided: 100, likes: 30, judged: 100, liked: 30, waiting: 0 };

/** The names in the recommended order. Equals stay in the order given. */
function ranked(
  people: Record<string, Partial<Tally> & { daysAway?: number; interests?: string[] }>,
) {
  const table = new PoolTable();
  Object.values(people).forEach(({ daysAway = 0, interests = [], ...tally }, index) => {
    const state = {
      outlook: signalsOf({ ...USUAL, ...tally }),
      active_day: epochDay(NOW) - daysAway,
    };
    table.set(index, encodeRow(sketchProfile(index, { interests, state })));
  });
  const viewer = {
    ...viewpointOf(sketchProfile(99, { interests: ['Jazz'] }), NOW),
    relations: EMPTY_LIST,
  };
  const { members } = rankFeed(table, viewer, {
    list: 'ideal',
    order: 'recommended',
    limit: 10,
    offset: 0,
  });
  return members.map(({ id }) => Object.keys(people)[id]);
}

test.each([
  ['has more in common', { interests: ['Jazz'] }, {}],
  ['was here today', {}, { daysAway: 3 }],
  ['was here this month', { daysAway: 30 }, { daysAway: 31 }],
  ['likes more often', { likes: 50 }, {}],
  ['is liked more often', { liked: 50 }, {}],
  ['has fewer likes waiting', {}, { waiting: 12 }],
  ['is new', EMPTY_TALLY, {}],
  ['likes one in ten, and not everybody', { likes: 10 }, { likes: 100 }],
])('someone who %s comes first', (_, first, second) => {
  expect(ranked({ second, first })).toEqual(['first', 'second']);
});

test('the order tells no more of a last visit than the card does', () => {
  expect(ranked({ earlier: { daysAway: 7 }, later: { daysAway: 1 } })).toEqual([
    'earlier',
    'later',
  ]);
  expect(ranked({ earlier: { daysAway: 90 }, later: { daysAway: 31 } })).toEqual([
    'earlier',
    'later',
  ]);
});

test('liking everybody is never better than being new', () => {
  for (const likes of [6, 19, 500]) {
    expect(
      ranked({ fresh: EMPTY_TALLY, eager: { ...EMPTY_TALLY, decided: likes, likes } })[0],
    ).toBe('fresh');
  }
});

test('a thousand decisions at a steady rate change a member’s row a few times', () => {
  let [signals, changes] = [signalsOf(EMPTY_TALLY), 0];
  for (let decided = 1; decided <= 1000; decided++) {
    const revised = revisedSignals(signals, {
      ...EMPTY_TALLY,
      decided,
      likes: Math.floor(decided / 3),
    });
    if (revised) [signals, changes] = [revised, changes + 1];
  }
  expect(changes).toBeLessThan(15);
});
