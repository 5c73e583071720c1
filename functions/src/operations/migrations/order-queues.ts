import { prepareQueueRoles } from '../../members/auth/queue-ranks';
import { accessRef } from '../../platform/access';
import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';
import { caseQueue } from '../../safety/moderation/cases/case-queue';
import { flagQueue, flagRef } from '../../safety/moderation/flags/flag-store';
import { countRounds, setRound } from '../../safety/moderation/flags/rounds';

/** Gives each open flag its round, and each row its member's present rank. */
export async function orderQueues(): Promise<void> {
  for await (const page of readInPages(flagQueue)) {
    for (const row of page) {
      if (row.get('round') !== undefined) continue;
      const flag = (await flagRef(Number(row.id)).get()).data();
      if (!flag) continue;
      const counted = flag.reporter_id === null ? [] : await countRounds(flag.reporter_id);
      await setRound(flag, counted.find((each) => each.flag.id === flag.id)?.round ?? 0);
    }
  }
  for await (const page of readInPages(caseQueue)) {
    for (const id of page.map((row) => Number(row.id))) {
      await transact(async (transaction) => {
        const role = (await transaction.get(accessRef(id))).data()?.role ?? 'user';
        (await prepareQueueRoles(transaction, id, role))();
      });
    }
  }
}
