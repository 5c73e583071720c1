import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { readAll } from '../../../platform/firebase';
import { inTurn } from '../../../platform/in-turn';
import { transact } from '../../../platform/transact';
import { EMPTY_LIST, type RelationList, relationListRef } from './relation-list';

/** Some members' relation lists, as one transaction has read and is changing them. */
export class ListEdit {
  private readonly changed = new Map<number, RelationList>();

  private constructor(
    readonly transaction: Transaction,
    private readonly stored: Map<number, RelationList>,
  ) {}

  static async read(transaction: Transaction, memberIds: number[]): Promise<ListEdit> {
    const ids = [...new Set(memberIds)];
    const found = await readAll(transaction, ids.map(relationListRef));
    const stored = new Map(ids.map((id, index) => [id, found[index] ?? EMPTY_LIST]));
    return new ListEdit(transaction, stored);
  }

  has(memberId: number): boolean {
    return this.stored.has(memberId);
  }

  of(memberId: number): RelationList {
    const list = this.changed.get(memberId) ?? this.stored.get(memberId);
    if (!list) throw new Error('A relation list was used before it had been read.');
    return list;
  }

  change(memberId: number, change: (list: RelationList) => RelationList): void {
    this.changed.set(memberId, change(this.of(memberId)));
  }

  /** Writes each list that differs, once. */
  write(): void {
    for (const [id, list] of this.changed) {
      if (isDeepStrictEqual(list, this.stored.get(id))) continue;
      if (isDeepStrictEqual(list, EMPTY_LIST)) this.transaction.delete(relationListRef(id));
      else this.transaction.set(relationListRef(id), list);
    }
  }
}

/**
 * A transaction that will write these members' lists. Within an instance, those that share a member
 * take turns, since many likes for one person would otherwise abort each other.
 */
export function transactOnLists<T>(
  memberIds: number[],
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  // Turns are taken in one order, so that no two can wait for each other.
  const ids = [...new Set(memberIds)].sort((a, b) => a - b);
  const from = (index: number): Promise<T> =>
    index < ids.length ? inTurn(`relations ${ids[index]}`, () => from(index + 1)) : transact(work);
  return from(0);
}

/** For a change that concerns no pair. */
export function changeList(memberId: number, change: (list: RelationList) => RelationList) {
  return transactOnLists([memberId], async (transaction) => {
    const lists = await ListEdit.read(transaction, [memberId]);
    lists.change(memberId, change);
    lists.write();
  });
}
