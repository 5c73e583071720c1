import { pairsOf } from '../../dating/matching/pairs';
import { addTallies, tallyOf } from '../../dating/matching/relations/tallies';
import { EMPTY_TALLY, signalsOf } from '../../dating/ranking/ranking-signals';
import { accountRef, accounts, addressRef, writeAccount } from '../../members/auth/accounts';
import { mailboxHash } from '../../members/auth/address-bans';
import { amendProfile, profiles } from '../../members/profiles/profile-store';
import { accessRef } from '../../platform/access';
import { clock } from '../../platform/clock';
import { db, readAll } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';
import { epochDay } from '../../shared/activity';
import { normalizeEmail } from '../../shared/email';

/** Format 1 kept an international domain as it was typed. Sign-in now asks for its ASCII form. */
function respellAddress(id: number): Promise<void> {
  return transact(async (transaction) => {
    const banRef = db.doc(`addressBans/${id}`);
    const [account, access, ban] = await readAll(transaction, [
      accountRef(id),
      accessRef(id),
      banRef,
    ]);
    if (!account || !access) return;
    const email = normalizeEmail(account.email);
    if ((await transaction.get(addressRef(email))).exists) {
      return console.warn(`Account ${id} has another account's address in an older spelling.`);
    }
    const mailbox = mailboxHash(email);
    transaction.delete(addressRef(account.email));
    transaction.create(addressRef(email), { member_id: id });
    writeAccount(
      transaction,
      { ...account, email, mailbox: account.mailbox && mailbox },
      access.role,
    );
    if (ban) transaction.update(banRef, { mailbox });
  });
}

async function recountTally(id: number) {
  const { docs } = await pairsOf(id).get();
  return docs.reduce((sum, pair) => addTallies(sum, tallyOf(pair.data(), id)), EMPTY_TALLY);
}

/** Format 1 had one answer for each dealbreaker, and kept the last visit in the account alone. */
async function upgradeProfile(id: number): Promise<void> {
  const [account, tally] = await Promise.all([accountRef(id).get(), recountTally(id)]);
  const lastSeen = account.data()?.last_active_at ?? account.data()?.created_at;
  await amendProfile(id, clock.now(), (profile) => {
    const lists = Object.entries(profile.filters.dealbreakers).map(
      ([key, wanted]) => [key, [wanted].flat()] as const,
    );
    return {
      ...profile,
      filters: { ...profile.filters, dealbreakers: Object.fromEntries(lists) },
      active_day: profile.active_day ?? epochDay(lastSeen?.toDate() ?? clock.now()),
      outlook: signalsOf(tally),
    };
  });
}

export async function toFormat2(): Promise<void> {
  for await (const page of readInPages(profiles))
    await Promise.all(page.map(({ id }) => upgradeProfile(Number(id))));
  for await (const page of readInPages(accounts)) {
    for (const { id, email } of page.map((account) => account.data())) {
      if (normalizeEmail(email) !== email) await respellAddress(id);
    }
  }
}
