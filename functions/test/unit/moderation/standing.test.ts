import fc from 'fast-check';
import { Timestamp } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { activeRestriction } from '../../../src/platform/access';
import {
  deriveSanctions,
  mayAppeal,
  type ModerationEvent,
  restrictionOf,
} from '../../../src/safety/moderation/sanctions/standing';

const logOf = (changes: object[]) =>
  changes.map(
    (change, index) =>
      ({
        ...change,
        member_id: 1,
        actor_id: 2,
        seq: index + 1,
        at: Timestamp.fromMillis(0),
      }) as ModerationEvent,
  );

const issued = (sanction_id: number, kind: string, until = 100) => ({
  type: 'issued',
  sanction_id,
  kind,
  reason: 'Rude',
  until: kind === 'timeout' ? Timestamp.fromMillis(until) : null,
  flag_id: null,
});

const anySanction = fc.record({
  kind: fc.constantFrom('warning', 'timeout', 'ban'),
  until: fc.integer({ min: 1, max: 20 }),
  lifted: fc.boolean(),
});

test('the restriction that is stored once stays right at every later time', () => {
  fc.assert(
    fc.property(fc.array(anySanction, { maxLength: 5 }), fc.nat(21), (drafts, later) => {
      const log = logOf([
        ...drafts.map(({ kind, until }, id) => issued(id, kind, until)),
        ...drafts.flatMap(({ lifted }, id) =>
          lifted ? [{ type: 'lifted', sanction_id: id }] : [],
        ),
      ]);
      const stored = restrictionOf(deriveSanctions(log.toReversed()), new Date(0));

      const standing = drafts.filter(({ lifted }) => !lifted);
      const banned = standing.some(({ kind }) => kind === 'ban');
      const timedOut = standing.some(({ kind, until }) => kind === 'timeout' && until > later);
      const expected = banned ? 'ban' : timedOut ? 'timeout' : undefined;
      expect(activeRestriction(stored, new Date(later))?.kind).toBe(expected);
    }),
  );
});

test('an open appeal blocks another only while its own sanction still restricts', () => {
  const log = [issued(1, 'timeout'), { type: 'appealed', sanction_id: 1 }, issued(2, 'ban')];
  const sanctions = deriveSanctions(logOf(log));
  expect(mayAppeal(sanctions[1], sanctions, new Date(99))).toBe(false);
  expect(mayAppeal(sanctions[1], sanctions, new Date(100))).toBe(true);

  const after = deriveSanctions(logOf([...log, { type: 'appealed', sanction_id: 2 }]));
  expect(after.map(({ appeals }) => appeals[0].status)).toEqual(['replaced', 'open']);
});
