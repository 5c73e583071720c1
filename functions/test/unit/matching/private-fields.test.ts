import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { partnerView } from '../../../src/dating/chat/chat-views';
import { measureImpact } from '../../../src/dating/matching/circle/filter-impact';
import { candidateView, viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../src/dating/matching/feed/rank-feed';
import { EMPTY_LIST } from '../../../src/dating/matching/relations/relation-list';
import { PoolSearch } from '../../../src/dating/pool/pool-search';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import { encodeRow } from '../../../src/members/profiles/pool-row';
import type { Profile } from '../../../src/members/profiles/profile';
import { ageOn } from '../../../src/shared/age';
import { FEED_ORDERS } from '../../../src/shared/options';
import { roughPoint } from '../../../src/shared/points';
import { filters, moment, SEED, sketch } from './arbitraries';
import { sketchProfile } from './sketch';

vi.stubEnv('STORAGE_BUCKET', 'photos');

const scale = fc.option(fc.integer({ min: 1, max: 5 }));
const nudge = fc.integer({ min: -4, max: 4 }).map((thousandths) => thousandths / 1000);
const secrets = fc.record({
  filters,
  scales: fc.record({ politics_economic: scale, politics_social: scale }),
  birthday: fc.constantFrom('06-15', '09-01', '12-31'),
  offset: fc.record({ north: nudge, east: nudge }),
});

/** The same person to everyone else: as old, in the same square kilometre, with the same answers. */
function withSecrets(profile: Profile, { filters, scales, birthday, offset }, now: Date): Profile {
  const { answers } = profile;
  const { lat, lon } = roughPoint(profile.location!);
  const dob = `${now.getUTCFullYear() - ageOn(answers.dob!, now) - 1}-${birthday}`;
  const location = { lat: lat + offset.north, lon: lon + offset.east, town: 'London' };
  const move = { kind: 'move', lat, lon, town: 'London', from: '2031-01-01', until: null } as const;
  return {
    ...profile,
    answers: { ...answers, ...scales, dob },
    location,
    trip: profile.trip ?? move,
    filters,
  };
}

function cardOf(viewer: Profile, other: Profile, now: Date) {
  const standing = { liked_me: true, matched: false, match_id: null };
  return [candidateView(viewpointOf(viewer, now), other, standing), partnerView(other, now)];
}

function listsOf(viewer: Profile, others: Profile[], now: Date) {
  const table = new PoolTable();
  for (const other of others) table.set(other.id, encodeRow(other));
  const viewpoint = viewpointOf(viewer, now);
  return [
    ...FEED_ORDERS.map((order) =>
      rankFeed(
        table,
        { ...viewpoint, relations: EMPTY_LIST },
        { list: 'ideal', order, limit: 50, offset: 0 },
      ),
    ),
    measureImpact(new PoolSearch(table, viewpoint.seeker), []),
  ];
}

const RUNS = { seed: SEED, numRuns: 200 };

test('for any two members, no change to one’s private fields changes the other’s card', () => {
  const property = fc.property(sketch, sketch, secrets, moment, (a, b, changed, now) => {
    const [viewer, other] = [sketchProfile(1, a), sketchProfile(2, b)];
    const after = withSecrets(other, changed, now);
    const { lat, lon } = roughPoint(other.location!);
    const before = { ...other, location: { lat, lon, town: 'London' }, trip: after.trip };
    expect(cardOf(viewer, after, now)).toEqual(cardOf(viewer, before, now));
  });
  fc.assert(property, RUNS);
});

test('nor the feed’s order or the count, but for whom a member chooses to be shown to', () => {
  const others = fc.array(fc.tuple(sketch, secrets), { minLength: 12, maxLength: 12 });
  const property = fc.property(sketch, others, moment, (a, people, now) => {
    const before = people.map(([each], index) => ({
      ...sketchProfile(index + 2, each),
      only_show_to_filtered: false,
    }));
    const after = before.map((profile, index) => {
      const changed = people[index][1];
      const { genders } = profile.filters;
      return withSecrets(profile, { ...changed, filters: { ...changed.filters, genders } }, now);
    });
    const viewer = sketchProfile(1, a);
    expect(listsOf(viewer, after, now)).toEqual(listsOf(viewer, before, now));
  });
  fc.assert(property, RUNS);
});
