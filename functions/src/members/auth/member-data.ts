import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import {
  deleting,
  deletingByPrefix,
  type MemberData,
  type Owner,
} from '../../platform/data-declaration';
import { db } from '../../platform/firebase';
import { iso, isoOrNull } from '../../platform/times';
import { ENDED_CHAT_KEPT_MS } from '../../shared/moderation';
import { pick } from '../../shared/records';
import { accountRef, addressRef, requireAccount } from './accounts';
import { addressBanRef, banKeptUntil, mailboxHash, readMailboxes } from './address-bans';
import { addressLinksOf } from './address-change/address-links';
import { deleteAuthUser } from './auth-user';
import { removeAccountFromDirectory } from './directory-row';
import { erasedAccountRef } from './erased-accounts';
import { formerMailboxes } from './former-mailboxes';
import { invitationRef } from './invitations';
import { mailboxOf } from './mailboxes';
import { signInLinks } from './sign-in-links';

const deleteDocuments = deleting(({ id, email }) => [
  accountRef(id),
  accessRef(id),
  addressRef(email),
  addressLinksOf(id),
  invitationRef(email),
  signInLinks.where('email', '==', email),
]);

/** Leaves only the mailbox's keyed hash, which bans and blocks follow. */
async function deleteAccount(transaction: Transaction, owner: Owner, now: Date) {
  const account = await requireAccount(owner.id, transaction);
  const ban = await transaction.get(addressBanRef(owner.id));
  const writeDeletions = await deleteDocuments(transaction, owner);
  return () => {
    writeDeletions();
    removeAccountFromDirectory(transaction, account);
    if (ban.data()?.expires_at === null)
      transaction.update(ban.ref, { expires_at: banKeptUntil(now) });
    transaction.set(erasedAccountRef(owner.id), {
      mailbox: mailboxHash(owner.email),
      finished: false,
      purge_at: Timestamp.fromMillis(now.getTime() + ENDED_CHAT_KEPT_MS),
    });
  };
}

/** While a restriction lasts, they are how it covers the mailboxes that the account had before. */
async function forgetFormerMailboxes(id: number, now: Date) {
  const mailbox = await mailboxOf(id, db);
  const { bans } = await readMailboxes(mailbox ? [mailbox] : [], now);
  if (bans.length === 0) await deletingByPrefix(formerMailboxes)(id);
}

export const authData: MemberData = {
  collections: [
    'accounts',
    'access',
    'addresses',
    'invitations',
    'signInLinks',
    'addressBans',
    'addressLinks',
    'formerMailboxes',
    'erasedAccounts',
  ],
  async export({ id, role }) {
    const [account, links] = await Promise.all([requireAccount(id), addressLinksOf(id).get()]);
    return {
      // Not a request, which is stored only if its address is free, and would give that away.
      address_changes: links.docs
        .map((link) => link.data())
        .filter(({ kind }) => kind === 'undo')
        .map((undo) => ({ from: undo.to, to: undo.from, undo_until: iso(undo.expires_at) })),
      account: {
        ...pick(account, ['id', 'email', 'last_login_ip']),
        role,
        ...(account.invited_by_staff && { invited_by_staff: true }),
        created_at: iso(account.created_at),
        last_login_at: isoOrNull(account.last_login_at),
        last_active_at: isoOrNull(account.last_active_at),
      },
    };
  },
  erase: {
    withAccount: { atOnce: deleteAccount, afterwards: deleteAuthUser },
    atLast: forgetFormerMailboxes,
  },
};
