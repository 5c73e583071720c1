// What the docs promise about a person's accounts, written without the server's code.

export interface ModelAccount {
  id: number;
  mailbox: string;
  /** The mailbox that it has moved away from, unless that was undone. */
  former?: string;
  /** Mailboxes that it left by an undo, while staff's measures against it lasted. */
  abandoned: string[];
  isDeleted: boolean;
  restrictedUntil: number;
  heldUntil: number;
  /** The accounts whose block has reached this one. */
  blockedAs: Set<number>;
}

export class Model<Account extends ModelAccount> {
  accounts: Account[] = [];
  now: number;

  constructor(now: number) {
    this.now = now;
  }

  get living() {
    return this.accounts.filter(({ isDeleted }) => !isDeleted);
  }

  private linked(mailbox: string, found = [mailbox]): string[] {
    const more = this.accounts
      .map(({ mailbox, former = mailbox }) => [mailbox, former])
      .filter((ends) => ends.some((end) => found.includes(end)))
      .flat()
      .find((end) => !found.includes(end));
    return more ? this.linked(mailbox, [...found, more]) : found;
  }

  private on(mailbox: string) {
    return this.accounts.filter((each) => this.linked(mailbox).includes(each.mailbox));
  }

  /** The accounts whose bans, timeouts and holds lie on a mailbox. */
  binding(mailbox: string) {
    const linked = this.linked(mailbox);
    return this.accounts.filter((each) =>
      [each.mailbox, ...each.abandoned].some((other) => linked.includes(other)),
    );
  }

  private last(mailbox: string, measure: 'restrictedUntil' | 'heldUntil') {
    return Math.max(this.now, ...this.binding(mailbox).map((each) => each[measure]));
  }

  isRestricted = (mailbox: string) => this.last(mailbox, 'restrictedUntil') > this.now;
  isHeld = (mailbox: string) => this.last(mailbox, 'heldUntil') > this.now;

  statusOf({ mailbox, restrictedUntil }: Account) {
    const end = this.last(mailbox, 'restrictedUntil');
    if (end === this.now) return 'active';
    if (restrictedUntil < end) return 'address_banned';
    return end === Infinity ? 'banned' : 'timeout';
  }

  undo(account: Account) {
    const left = account.mailbox;
    account.abandoned.push(left);
    account.mailbox = account.former!;
    account.former = undefined;
    const ours = this.on(account.mailbox);
    for (const other of this.on(left).filter((each) => !ours.includes(each))) {
      for (const each of ours) each.blockedAs.delete(other.id);
    }
  }

  /** After every step. */
  pass(ms: number) {
    this.now += ms;
    for (const account of this.accounts) {
      if (Math.max(account.restrictedUntil, account.heldUntil) <= this.now) account.abandoned = [];
      if (account.isDeleted) continue;
      for (const secondAccount of this.on(account.mailbox))
        for (const id of secondAccount.blockedAs) account.blockedAs.add(id);
    }
  }
}
