import type { StoredConversation, StoredMessage } from '../../dating/chat/chat-store';
import { collectionGroup, db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';

const PAGE_SIZE = 500;

/** A date could neither offer several times nor be moved. */
const PLAIN_DATE = {
  other_times: [],
  replaces: null,
  instead_of: null,
  replaced_by: null,
  withdrawn: false,
};

const isComplete = ({ revision, date }: Partial<StoredMessage>) =>
  revision !== undefined && (!date || Object.keys(PLAIN_DATE).every((field) => field in date));

const missingFields = ({ revision = 0, date }: Partial<StoredMessage>) => ({
  revision,
  ...(date && { date: { ...PLAIN_DATE, ...date } }),
});

/** Gives each message a revision and each date's card all its fields, also in the copies of a message. */
export async function completeMessages(): Promise<void> {
  for (const name of ['messages', 'unsent']) {
    for await (const page of readInPages(collectionGroup<StoredMessage>(name), PAGE_SIZE)) {
      const batch = db.batch();
      for (const found of page)
        if (!isComplete(found.data())) batch.update(found.ref, missingFields(found.data()));
      await batch.commit();
    }
  }
  const conversations = collectionGroup<StoredConversation>('conversations');
  for await (const page of readInPages(conversations, PAGE_SIZE)) {
    const batch = db.batch();
    for (const found of page) {
      const { changed } = found.data();
      if (changed && !isComplete(changed))
        batch.update(found.ref, 'changed', { ...changed, ...missingFields(changed) });
    }
    await batch.commit();
  }
}
