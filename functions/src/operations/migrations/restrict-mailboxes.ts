// Before format 4, a ban or timeout only kept the mailbox's other accounts from signing in, a hold
// stayed with its account, and a former mailbox did not say where its account had gone.
import type { Timestamp } from 'firebase-admin/firestore';
import {
  type AddressBan,
  addressBanRef,
  addressBans,
  strictest,
} from '../../members/auth/address-bans';
import { formerMailboxes } from '../../members/auth/former-mailboxes';
import { endOfTerms, refreshStanding } from '../../members/auth/mailbox-standing';
import { mailboxOf } from '../../members/auth/mailboxes';
import { accessDocuments } from '../../platform/access';
import { clock } from '../../platform/clock';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';

interface OlderBan {
  mailbox: string;
  kind: 'ban' | 'timeout';
  expires_at: Timestamp;
}

async function convertBans(): Promise<void> {
  for await (const page of readInPages(db.collection('addressBans'))) {
    for (const found of page.filter((each) => each.get('mailboxes') === undefined)) {
      const { mailbox, kind, expires_at } = found.data() as OlderBan;
      const member_id = Number(found.id);
      const ban: AddressBan = {
        member_id,
        mailboxes: [mailbox],
        restriction: { kind, until: kind === 'ban' ? null : expires_at },
        held_until: null,
        expires_at,
      };
      await found.ref.set(ban);
    }
  }
}

async function completeMoves(): Promise<void> {
  for await (const page of readInPages(formerMailboxes)) {
    for (const found of page.filter((each) => each.get('moved_to') === undefined)) {
      const { member_id, expires_at } = found.data();
      // Each led to the one that was left next, and the last to the present one.
      const { docs } = await formerMailboxes.where('member_id', '==', member_id).get();
      const [next] = docs
        .map((move) => move.data())
        .filter((move) => move.expires_at.toMillis() > expires_at.toMillis())
        .sort((a, b) => a.expires_at.toMillis() - b.expires_at.toMillis());
      const moved_to = next?.mailbox ?? (await mailboxOf(member_id, db));
      await (moved_to ? found.ref.update({ moved_to }) : found.ref.delete());
    }
  }
}

/** Gives each held or restricted account the document that its standing now derives from. */
async function adoptStandings(now: Date): Promise<void> {
  for await (const page of readInPages(accessDocuments)) {
    for (const found of page) {
      const { restriction: stored, held_until: hold = null } = found.data();
      const own = { restriction: stored?.inherited ? null : stored, held_until: hold };
      const { restriction, held_until } = strictest([own], now);
      if (!restriction && !held_until) continue;
      const member_id = Number(found.id);
      const earlier = (await addressBanRef(member_id).get()).data();
      // A restriction without a document is one of which an operator has cleared the mailbox.
      const mailbox = restriction ? undefined : await mailboxOf(member_id, db);
      const mailboxes = mailbox ? [mailbox] : (earlier?.mailboxes ?? []);
      const expires_at = endOfTerms({ restriction, held_until });
      await addressBanRef(member_id).set({
        member_id,
        mailboxes,
        restriction,
        held_until,
        expires_at,
      });
    }
  }
}

export async function restrictMailboxes(): Promise<void> {
  const now = clock.now();
  await convertBans();
  await completeMoves();
  await adoptStandings(now);
  for await (const page of readInPages(addressBans)) {
    for (const { id } of page) await refreshStanding(Number(id), now);
  }
}
