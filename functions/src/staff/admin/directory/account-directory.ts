import { accounts } from '../../../members/auth/accounts';
import {
  ACCOUNT_DIRECTORY,
  type AccountRow,
  decodeAccount,
  encodeAccount,
} from '../../../members/auth/directory-row';
import { accessRef } from '../../../platform/access';
import { db, readAll } from '../../../platform/firebase';
import { readInPages } from '../../../platform/read-in-pages';
import type { Row, RowIndex } from '../../../platform/replica/definition';
import { defineReplica } from '../../../platform/replica/replica';

async function* readAccountRows(): AsyncGenerator<Row> {
  for await (const page of readInPages(accounts)) {
    const found = page.map((account) => account.data());
    const access = await readAll(
      db,
      found.map(({ id }) => accessRef(id)),
    );
    for (const [index, account] of found.entries()) {
      yield { id: account.id, bytes: encodeAccount(account, access[index]?.role ?? 'user') };
    }
  }
}

class AccountIndex implements RowIndex {
  private readonly byId = new Map<number, AccountRow>();
  private rows: AccountRow[] = [];
  private sorted = true;

  set(id: number, bytes: Buffer): void {
    const row = decodeAccount(id, bytes);
    const held = this.byId.get(id);
    if (held?.createdAt !== row.createdAt) this.sorted = false;
    if (held) {
      Object.assign(held, row);
    } else {
      this.byId.set(id, row);
      this.rows.push(row);
    }
  }

  delete(id: number): void {
    if (this.byId.delete(id)) this.rows = this.rows.filter((row) => row.id !== id);
  }

  newestFirst(): readonly AccountRow[] {
    if (!this.sorted) this.rows.sort((a, b) => b.createdAt - a.createdAt || a.id - b.id);
    this.sorted = true;
    return this.rows;
  }
}

export const accountDirectory = defineReplica({
  ...ACCOUNT_DIRECTORY,
  readSource: readAccountRows,
  createIndex: () => new AccountIndex(),
});
