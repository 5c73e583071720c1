import { type DocumentData, type DocumentSnapshot, FieldValue } from 'firebase-admin/firestore';
import { readAll } from '../../platform/firebase';
import { transactWithoutLocks, type UnlockedTransaction } from '../../platform/optimistic';
import { recordOf } from '../../shared/records';
import {
  conversationRef,
  messageRef,
  requireConversation,
  type StoredConversation,
  type StoredMessage,
} from './chat-store';

/** The edit gives it its revision. */
type NewMessage = Omit<StoredMessage, 'revision'>;

/**
 * One member's change to a chat. Each that the partner can see rewrites both conversations, so two
 * changes cannot cross, and none can commit once the match has ended.
 */
export class ChatEdit {
  private readonly own: DocumentData = {};
  private readonly theirs: DocumentData = {};
  private revision: number;

  constructor(
    readonly transaction: UnlockedTransaction,
    readonly memberId: number,
    readonly conversation: StoredConversation,
  ) {
    this.revision = conversation.revision;
  }

  updateOwn(fields: DocumentData): void {
    Object.assign(this.own, fields);
  }

  updateTheirs(fields: DocumentData): void {
    Object.assign(this.theirs, fields);
  }

  updateBoth(fields: DocumentData): void {
    this.updateOwn(fields);
    this.updateTheirs(fields);
  }

  /** For a message that will be replaced, if anything is written at all. */
  async read(id: number): Promise<StoredMessage | undefined> {
    return (await readAll(this.transaction, [messageRef(this.conversation.match_id, id)]))[0];
  }

  add(message: NewMessage): StoredMessage {
    const added = this.announce(message);
    this.transaction.create(messageRef(added.match_id, added.id), added);
    return added;
  }

  replace(before: StoredMessage, after: NewMessage): StoredMessage {
    const changed = this.announce(after);
    const cleared = recordOf(Object.keys(before), () => FieldValue.delete());
    this.transaction.update(messageRef(changed.match_id, changed.id), { ...cleared, ...changed });
    return changed;
  }

  finish(): void {
    if (Object.keys(this.own).length === 0) return;
    const { match_id, partner_id } = this.conversation;
    if (Object.keys(this.theirs).length > 0)
      this.transaction.update(conversationRef(partner_id, match_id), this.theirs);
    this.transaction.update(conversationRef(this.memberId, match_id), this.own);
  }

  private announce(message: NewMessage): StoredMessage {
    const changed = { ...message, revision: ++this.revision };
    this.updateBoth({ revision: changed.revision, changed });
    return changed;
  }
}

/** The work may run several times. Throws 404 unless the member is in this chat. */
export function editChat<T>(
  memberId: number,
  matchId: number,
  work: (chat: ChatEdit) => Promise<T> | T,
  readAhead?: DocumentSnapshot[],
): Promise<T> {
  async function attempt(transaction: UnlockedTransaction) {
    const [found] = await readAll(transaction, [conversationRef(memberId, matchId)]);
    const chat = new ChatEdit(transaction, memberId, requireConversation(found));
    const result = await work(chat);
    chat.finish();
    return result;
  }
  return transactWithoutLocks(matchId, attempt, readAhead);
}
