import { Timestamp } from 'firebase-admin/firestore';
import { profileRef } from '../../members/profiles/profile-store';
import { preferencesRef, withDefaults } from '../../members/settings/preferences';
import { db, readAll } from '../../platform/firebase';
import { queueBulkMail } from '../../platform/mail/bulk-mail';
import { transact } from '../../platform/transact';
import { idsIn, loadRelations } from '../matching/relations/relation-list';
import { canBeIntroduced, type Couple, type Entrant, type EntrantStore } from './entrant';
import { hasOneIn, introductionsRef, partnersIn } from './introduction-store';
import { nextWeekAt, weekOf } from './week';

/** Few enough that the locks on their profiles are brief. */
const COUPLES_PER_TRANSACTION = 25;

async function loadEntrants(ids: number[], now: Date) {
  const week = weekOf(now);
  const [profiles, preferences, histories] = await Promise.all([
    readAll(db, ids.map(profileRef)),
    readAll(db, ids.map(preferencesRef)),
    readAll(db, ids.map(introductionsRef)),
  ]);
  const waiting = profiles.flatMap((profile, index) => {
    const [chosen, history] = [withDefaults(preferences[index]), histories[index]];
    const isWaiting = profile && chosen.introductions && !hasOneIn(history, week);
    return isWaiting && canBeIntroduced(profile, now) ? { profile, chosen, history } : [];
  });
  const lists = await loadRelations(...waiting.map(({ profile }) => profile.id));
  return waiting.map(({ profile, chosen, history }, index) => {
    const entrant: Entrant = {
      profile,
      ruledOut: [...idsIn(lists[index]!), ...partnersIn(history)],
      weeksWaited: history ? week - 1 - history.week : Infinity,
    };
    return { entrant, wantsMail: chosen.mail_introductions };
  });
}

/**
 * A like or a block in the seconds since the two were loaded counts as one just after, and the card
 * is checked whenever it is read. So this guards only against a second introduction and an erasure.
 */
function saveCouples(couples: Couple[], noMail: Set<number>, now: Date): Promise<Couple[]> {
  const week = weekOf(now);
  const ids = couples.flat();
  return transact(async (transaction) => {
    const histories = await readAll(transaction, ids.map(introductionsRef));
    const profiles = await readAll(transaction, ids.map(profileRef));
    const historyOf = (id: number) => histories[ids.indexOf(id)];
    const isFree = (id: number) => profiles[ids.indexOf(id)] && !hasOneIn(historyOf(id), week);
    function introduce(member_id: number, partner_id: number) {
      const all = [...(historyOf(member_id)?.all ?? []), { week, partner_id }];
      transaction.set(introductionsRef(member_id), { week, all });
      if (noMail.has(member_id)) return;
      const until = Timestamp.fromDate(nextWeekAt(now));
      queueBulkMail(transaction, { kind: 'introduction', member_id, week }, now, until);
    }
    const saved = couples.filter((couple) => couple.every(isFree));
    for (const [a, b] of saved) {
      introduce(a, b);
      introduce(b, a);
    }
    return saved;
  });
}

export function storedEntrants(now: Date): EntrantStore {
  const noMail = new Set<number>();
  return {
    async load(ids) {
      return (await loadEntrants(ids, now)).map(({ entrant, wantsMail }) => {
        if (!wantsMail) noMail.add(entrant.profile.id);
        return entrant;
      });
    },
    async save(couples) {
      const saved: Couple[] = [];
      for (let from = 0; from < couples.length; from += COUPLES_PER_TRANSACTION) {
        const some = couples.slice(from, from + COUPLES_PER_TRANSACTION);
        saved.push(...(await saveCouples(some, noMail, now)));
      }
      return saved;
    },
  };
}
