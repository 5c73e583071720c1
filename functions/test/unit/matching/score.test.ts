import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { candidateView, viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { COMPONENTS, INTENTS } from '../../../src/shared/options';
import { QUESTION_KEYS, OPTIONS, SLIDER_KEYS } from '../../../src/shared/questions';
import { SEED, sketch } from './arbitraries';
import { northOfLondon, type Sketch, sketchProfile } from './sketch';

// A card holds the addresses of photos.
vi.stubEnv('STORAGE_BUCKET', 'photos');

function card(viewer: Sketch, other: Sketch) {
  const viewpoint = viewpointOf(sketchProfile(1, viewer), new Date('2030-03-01'));
  const standing = { liked_me: false, matched: false, match_id: null };
  return candidateView(viewpoint, sketchProfile(2, other), standing);
}
const score = (viewer: Sketch, other: Sketch) => card(viewer, other).score!;
const RUNS = { seed: SEED, numRuns: 200 };

const COMPLETE: Sketch = {
  ...Object.fromEntries(QUESTION_KEYS.map((key) => [key, OPTIONS[key][1]])),
  ...Object.fromEntries(SLIDER_KEYS.map((key) => [key, 80])),
  politics_economic: 2,
  politics_social: 4,
  love_languages: ['Words', 'Time', 'Gifts', 'Touch', 'Service'],
  interests: Array.from({ length: 30 }, (_, index) => `Interest ${index}`),
};

describe('the score', () => {
  it.each(INTENTS)('is 100 throughout for two %s members who agree on everything', (intent) => {
    expect(card({ ...COMPLETE, intent }, { ...COMPLETE, intent })).toMatchObject({
      score: 100,
      score_components: Object.fromEntries(COMPONENTS.map((name) => [name, 100])),
    });
  });

  it('is the documented example', () => {
    const shared = { interests: ['Chess'], smoking: 'No' };
    const ben: Sketch = { ...shared, intent: 'exploring', at: { lat: 51.73, lon: -0.13 } };
    const nearness = 25 / (25 + 24.46);
    const annsFit = 0.26 * 0.25 + 0.12 * 0.4 + 0.3 * nearness + 0.2 * 0.6 * 0.5;
    const bensFit = 0.16 * 0.25 + 0.2 * 0.4 + 0.18 * nearness + 0.12 * 0.6 * 0.5;
    expect(score(shared, ben)).toBe(Math.round(100 * (annsFit * bensFit) ** 0.25));
    expect(card(shared, ben).score_components).toEqual({
      lifestyle: 100,
      interests: 40,
      nearness: 51,
      intent: 50,
    });
  });

  it('is the same from both sides while no filter is missed', () => {
    const open = sketch.map((each) => ({ ...each, filters: {} }));
    fc.assert(
      fc.property(open, open, (a, b) => void expect(score(a, b)).toBe(score(b, a))),
      RUNS,
    );
  });

  it('halves the viewer’s fit for someone who misses the viewer’s filter', () => {
    expect(score({ ...COMPLETE, filters: { age_max: 20 } }, COMPLETE)).toBe(84);
  });

  it('never rises when answers are left blank', () => {
    const property = fc.property(sketch, sketch, fc.subarray(QUESTION_KEYS), (a, b, keys) => {
      // A dealbreaker that lets blanks in lifts the halving for missing it, as its owner asked.
      fc.pre(!Object.values(a.filters.dealbreakers).flat().includes(null));
      const blanked = {
        ...b,
        ...Object.fromEntries(keys.map((key) => [key, null])),
        interests: [],
      };
      expect(score(a, blanked)).toBeLessThanOrEqual(score(a, b));
    });
    fc.assert(property, RUNS);
  });

  it('weighs by intent', () => {
    const sharing = {
      values: { religion: 'Hindu', children: 'Don’t have & want' },
      habits: { smoking: 'No', drinking: 'Never', exercise: 'Every day' },
      interests: { interests: ['Chess', 'Jazz'] },
    };
    const favourite = (intent: Sketch['intent']) => {
      const viewer = Object.assign({ intent }, ...Object.values(sharing));
      const scores = Object.values(sharing).map((each) => score(viewer, { ...each, intent }));
      return Object.keys(sharing)[scores.indexOf(Math.max(...scores))];
    };
    expect((['soulmate', 'casual', 'friends'] as const).map(favourite)).toEqual([
      'values',
      'habits',
      'interests',
    ]);
  });

  it('takes no signal from an untouched slider or from Prefer not to say', () => {
    const silent = {
      personality_planning: 50,
      religion: 'Prefer not to say',
      education_level: 'Other / Prefer not to say',
    };
    const { score, score_components, overlap_fields, match_reasons } = card({}, {});
    expect(card(silent, silent)).toMatchObject({ score, overlap_fields, match_reasons });
    expect(card(silent, silent).score_components).toEqual(score_components);
    expect(Object.keys(score_components)).toEqual(['nearness', 'intent']);
  });
});

describe('the explanation', () => {
  it('leads with what matters to the viewer’s intent', () => {
    const both = {
      religion: 'Buddhist',
      children: 'Don’t have & want',
      interests: ['Chess', 'Jazz', 'Golf', 'Tea', 'Cafés'],
    };
    const other = { ...both, interests: ['chess', 'JAZZ', 'Golf', 'Tea', 'cafes'] };
    expect(card({ ...both, intent: 'soulmate' }, other).match_reasons).toEqual([
      'You’re both Buddhist.',
      'You both want children.',
      'You both like Chess, Jazz, Golf and 2 more.',
      'You’re close to each other.',
    ]);
    expect(card({ ...both, intent: 'friends' }, other).match_reasons[0]).toContain('Chess');
    expect(card(both, other).overlap_fields).toEqual([
      'interests_json',
      'intent',
      'religion',
      'children',
    ]);
  });

  it('says nothing when nothing is shared', () => {
    const other: Sketch = { intent: 'friends', at: northOfLondon(300), religion: 'Hindu' };
    expect(card({ religion: 'Atheist' }, other)).toMatchObject({
      match_reasons: [],
      overlap_fields: [],
      score_components: { values: 0, intent: 0 },
    });
  });
});
