import { deleting, type MemberData } from '../../platform/data-declaration';
import { db } from '../../platform/firebase';
import { filesSentBy } from './attachments/chat-files';
import { conversationsOf, inboxRef } from './chat-store';
import { exportChats, exportUnsent } from './export-chats';

/** It has to wait for the last match to end, because that writes to it. */
async function deleteInbox(id: number): Promise<boolean> {
  const { empty } = await conversationsOf(id).limit(1).get();
  if (empty) await inboxRef(id).delete();
  return empty;
}

/** Matching ends the matches, and purges each chat once it can no longer be reported. */
export const chatData: MemberData = {
  collections: [
    'matches',
    'matches/messages',
    'matches/unsent',
    'matches/typing',
    'typingCounts',
    'inboxes',
    'inboxes/conversations',
  ],
  folders: ['chats'],
  export: ({ id }) => ({ chats: exportChats(id), unsent_messages: exportUnsent(id) }),
  files: filesSentBy,
  erase: {
    withAccount: {
      atOnce: deleting(({ id }) => [db.doc(`typingCounts/${id}`)]),
      afterwards: deleteInbox,
    },
  },
};
