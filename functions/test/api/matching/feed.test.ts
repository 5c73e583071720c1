import { FieldValue } from 'firebase-admin/firestore';
import { describe, expect, it, vi } from 'vitest';
import { profileRef } from '../../../src/members/profiles/profile-store';
import { db } from '../../../src/platform/firebase';
import { epochDay } from '../../../src/shared/activity';
import { QUESTION_KEYS, OPTIONS } from '../../../src/shared/questions';
import { onboard, signIn } from '../../support/members';
import { setNow } from '../../support/server';
import { northOfLondon } from '../../unit/matching/sketch';
import {
  addMany,
  addPeople,
  BAN,
  cards,
  change,
  dealbreakers,
  idsIn,
  join,
  like,
  LIKED,
  OUTSIDE,
  pass,
  PASSED,
  sorted,
  startEachTestAlone,
  timeoutUntil,
} from './community';

startEachTestAlone();

describe('who is in the feed', () => {
  it('shows two newly onboarded people to each other, and nobody to themselves', async () => {
    const [ann, ben] = [await onboard(), await onboard({ display_name: 'Ben' })];
    expect(await idsIn(ann)).toEqual([ben.id]);
    expect(await idsIn(ben)).toEqual([ann.id]);
  });

  it('needs onboarding', async () => {
    const newcomer = await signIn();
    for (const list of ['search', 'liked']) {
      expect((await newcomer.call(`GET /v1/matches/${list}`)).status).toBe(403);
    }
  });

  it('leaves out the unfinished, the photoless, the paused and the restricted', async () => {
    const ann = await join();
    const [visible] = await addPeople(
      {},
      { state: { onboarding: { step: 'bio', completed_once: false } } },
      { state: { media: [] } },
      { state: { paused: true } },
      { state: { restriction: BAN } },
      { state: { restriction: timeoutUntil(Date.now() + 3_600_000) } },
    );
    expect(await ann.ok('GET /v1/matches/search')).toMatchObject({
      total: 1,
      items: [{ id: visible }],
    });
  });

  it('keeps someone who restarts the wizard', async () => {
    const [ann, ben] = [await join(), await join()];
    await ben.ok('POST /v1/onboarding/reset');
    expect(await idsIn(ann)).toEqual([ben.id]);
  });

  it('follows a pause, a ban and the end of a timeout in the very next request', async () => {
    const ann = await join();
    const [ben] = await addPeople({});
    for (const hidden of [{ paused: true }, { restriction: BAN }]) {
      await change(ben, hidden);
      expect((await ann.ok('GET /v1/matches/search')).total).toBe(0);
      await change(ben, { paused: false, restriction: null });
      expect(await idsIn(ann)).toEqual([ben]);
    }
    const end = Date.now() + 60_000;
    await change(ben, { restriction: timeoutUntil(end) });
    setNow(end - 1);
    expect((await ann.ok('GET /v1/matches/search')).total).toBe(0);
    setNow(end);
    expect(await idsIn(ann)).toEqual([ben]);
  });

  it('follows a birthday at midnight UTC, which for 29 February is 1 March', async () => {
    const ann = await join({ filters: { age_min: 30, age_max: 30 } });
    const state = { active_day: epochDay(new Date('2030-02-28')) };
    const [turning30, turning31] = await addPeople(
      { dob: '2000-02-29', state },
      { dob: '1999-03-01', state },
    );
    setNow('2030-02-28T23:59:59.999Z');
    expect(await idsIn(ann)).toEqual([turning31]);
    setNow('2030-03-01T00:00:00Z');
    expect(await idsIn(ann)).toEqual([turning30]);
  });

  it('honours each dealbreaker, which a blank answer fails', async () => {
    const ann = await join();
    const answering = (position: number) =>
      Object.fromEntries(QUESTION_KEYS.map((key) => [key, OPTIONS[key][position]]));
    const [fits] = await addPeople(answering(1), answering(2), {});
    for (const [index, key] of QUESTION_KEYS.entries()) {
      const importance = ['dealbreaker', 'must', 'hard'][index % 3];
      const lifestyle_filters_json = dealbreakers({ [key]: OPTIONS[key][1] }, importance);
      await ann.ok('PUT /v1/profiles/me', { lifestyle_filters_json });
      expect(await idsIn(ann), key).toEqual([fits]);
    }
  });

  it('reads a question that a stored profile lacks as unanswered', async () => {
    const ann = await join();
    const [id] = await addPeople({});
    const key = QUESTION_KEYS.at(-1);
    await profileRef(id).update({ [`answers.${key}`]: FieldValue.delete() });
    expect((await ann.ok('GET /v1/matches/search')).items).toMatchObject([{ id, [key]: null }]);
  });

  it('includes both height bounds, and a blank height only in the full range', async () => {
    const ann = await join({ filters: { height_min_cm: 160, height_max_cm: 180 } });
    const ids = await addPeople(...[160, 180, 159, 181, null].map((height_cm) => ({ height_cm })));
    expect(sorted(await idsIn(ann))).toEqual(sorted(ids.slice(0, 2)));
    await ann.ok('PUT /v1/profiles/me', {
      lifestyle_filters_json: dealbreakers({ height_min_cm: 1, height_max_cm: 500 }),
    });
    expect(sorted(await idsIn(ann))).toEqual(sorted(ids));
  });

  it('passes an unstated gender only through Open to all', async () => {
    const ann = await join({ filters: { genders: ['Man', 'Non-binary'] } });
    const genders = ['Man', 'Non-binary', 'Woman', 'Prefer not to say', null] as const;
    const ids = await addPeople(...genders.map((gender) => ({ gender })));
    expect(sorted(await idsIn(ann))).toEqual(sorted(ids.slice(0, 2)));
    await ann.ok('PUT /v1/profiles/me', { genders: [] });
    expect(await idsIn(ann)).toHaveLength(5);
  });

  it('shows nobody to a gender they are not looking for', async () => {
    const ann = await join();
    const [seeksWomen] = await addPeople(
      { filters: { genders: ['Woman'] } },
      { filters: { genders: ['Man'] } },
    );
    expect(await idsIn(ann)).toEqual([seeksWomen]);
    await ann.ok('PUT /v1/profiles/me', { gender: 'Prefer not to say' });
    expect(await idsIn(ann)).toEqual([]);
  });

  it('shows nothing of the other’s remaining filters or politics scales', async () => {
    const ann = await join({ interests: ['Chess'], politics_social: 1 });
    await addPeople(
      { interests: ['Chess'], politics_social: 1 },
      { interests: ['Chess'], politics_social: 5, filters: { dealbreakers: { smoking: ['No'] } } },
    );
    const [first, second] = await cards(ann);
    const { id, user_id, profile_id } = first;
    expect({ ...second, id, user_id, profile_id }).toEqual(first);
  });

  it('shows a member who asks for it only to people who pass their filters', async () => {
    const ann = await join();
    const [ben] = await addPeople({
      filters: { dealbreakers: { smoking: ['No'] } },
      state: { only_show_to_filtered: true },
    });
    expect(await idsIn(ann)).toEqual([]);
    await ann.ok('PUT /v1/profiles/me', { smoking: 'No' });
    expect(await idsIn(ann)).toEqual([ben]);
  });

  it('fails with an error, not an empty list, when Firestore does', async () => {
    const ann = await join();
    await addMany(1);
    const original = db.getAll.bind(db);
    vi.spyOn(db, 'getAll').mockImplementation((...refs) =>
      refs.length > 1
        ? Promise.reject(Object.assign(new Error(), { code: 14 }))
        : original(...refs),
    );
    expect((await ann.call('GET /v1/matches/search')).status).toBe(503);
  });
});

describe('order and paging', () => {
  it('puts likers first without raising their score, then goes by score', async () => {
    const ann = await join({ interests: ['Chess', 'Jazz'] });
    const liker = await join({ at: northOfLondon(200), intent: 'soulmate' });
    const [plain, best, good] = await addPeople(
      {},
      { interests: ['jazz', 'CHESS'] },
      { interests: ['Jazz', 'Golf'] },
    );
    const before = await cards(ann);
    expect(await idsIn(ann)).toEqual([best, good, plain, liker.id]);

    await like(liker, ann.id);
    expect(await cards(ann)).toEqual([{ ...before[3], liked_me: true }, ...before.slice(0, 3)]);
    expect(before[0]).toMatchObject({
      overlap_fields: ['interests_json', 'intent'],
      match_reasons: expect.arrayContaining(['You both like Chess and Jazz.']),
    });
  });

  it('never brings back someone already decided on', async () => {
    const ann = await join();
    const everyone = await addMany(25);
    const { items: firstPage, total } = await ann.ok('GET /v1/matches/search');
    expect([firstPage.length, total]).toEqual([10, 25]);
    const decided: number[] = firstPage.map(({ id }: { id: number }) => id);
    for (const [index, id] of decided.entries()) await (index % 2 ? like : pass)(ann, id);

    const rest = [];
    for (const offset of [0, 10, 20]) {
      const page = await ann.ok(`GET /v1/matches/search?offset=${offset}`);
      expect(page.total).toBe(15);
      rest.push(...page.items.map(({ id }: { id: number }) => id));
    }
    expect(sorted([...decided, ...rest])).toEqual(sorted(everyone));
    expect(await idsIn(ann, PASSED)).toHaveLength(5);
  });

  it.each(['limit=51', 'limit=0', 'offset=-1', 'status=liked'])('refuses %s', async (query) => {
    const { status, body } = await (await join()).call(`GET /v1/matches/search?${query}`);
    expect([status, Object.keys(body.fields)]).toEqual([400, [query.split('=')[0]]]);
  });
});

describe('the liked lists', () => {
  it('name which of the viewer’s own filters a liker misses', async () => {
    const ann = await join({ filters: { radius_km: 25, dealbreakers: { smoking: ['No'] } } });
    const inside = await join({ smoking: 'No' });
    const outside = await join({ smoking: 'Yes', at: northOfLondon(60) });
    await like(inside, ann.id);
    await like(outside, ann.id);

    expect(await idsIn(ann)).toEqual([inside.id]);
    expect(await idsIn(ann, LIKED)).toEqual([inside.id, outside.id]);
    expect(await cards(ann, OUTSIDE)).toMatchObject([
      { id: outside.id, liked_me: true, missed_filters: ['radius', 'smoking'] },
    ]);
  });

  it('move a liker who is passed on to the passed list, whatever the filters', async () => {
    const [ann, ben] = [await join({ filters: { age_min: 60 } }), await join()];
    await like(ben, ann.id);
    await pass(ann, ben.id);
    expect(await idsIn(ann, LIKED)).toEqual([]);
    expect(await cards(ann, PASSED)).toMatchObject([{ id: ben.id, liked_me: true }]);
  });

  it('lose a liker who pauses', async () => {
    const [ann, ben] = [await join(), await join()];
    await like(ben, ann.id);
    await change(ben.id, { paused: true });
    expect(await ann.ok('GET /v1/matches/liked')).toEqual({ items: [], total: 0 });
  });
});
