import { beginErasure } from '../../src/members/own-data/erase';
import { transact } from '../../src/platform/transact';
import type { Member } from './members';

/** As if the server had died right after an erasure's first transaction. */
export function interruptedErasure(
  what: 'profile' | 'account',
  { id, email }: Member,
  now = new Date(),
) {
  return transact((transaction) =>
    beginErasure(transaction, what, { id, email, role: 'user' }, now),
  );
}
