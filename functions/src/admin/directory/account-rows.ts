import type { Account } from '../../auth/accounts';
import { accessRef } from '../../platform/access';
import { collection, db, readAll } from '../../platform/firebase';
import type { Row, RowIndex } from '../../platform/replica/definition';
import { readInPages } from '../../platform/replica/read-in-pages';
import type { Role } from '../../shared/roles';

/** Times are Unix milliseconds. */
export interface AccountRow {
  id: number;
  email: string;
  role: Role;
  createdAt: number;
  lastLoginAt: number | null;
  lastLoginIp: string | null;
  lastActiveAt: number | null;
}

type Packed = [string, Role, number, number | null, string | null, number | null];

export function encodeAccount(account: Account, role: Role): Buffer {
  const packed: Packed = [
    account.email,
    role,
    account.created_at.toMillis(),
    account.last_login_at?.toMillis() ?? null,
    account.last_login_ip,
    account.last_active_at?.toMillis() ?? null,
  ];
  return Buffer.from(JSON.stringify(packed));
}

function decodeAccount(id: number, bytes: Buffer): AccountRow {
  const packed = JSON.parse(bytes.toString()) as Packed;
  const [email, role, createdAt, lastLoginAt, lastLoginIp, lastActiveAt] = packed;
  return { id, email, role, createdAt, lastLoginAt, lastLoginIp, lastActiveAt };
}

export async function* readAccountRows(): AsyncGenerator<Row> {
  // Not through the account store, which imports this module to keep the rows up to date.
  for await (const page of readInPages(collection<Account>('accounts'))) {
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

export class AccountIndex implements RowIndex {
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
