import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import { derivedId } from '../../../platform/ids';
import { iso } from '../../../platform/times';
import type { Note } from '../../../shared/api/cases';
import { appendAudit } from '../../../staff/audit/audit-log';
import { loadPeople } from '../people';

interface StoredNote {
  id: number;
  member_id: number;
  author_id: number;
  text: string;
  created_at: Timestamp;
}

const notes = collection<StoredNote>('caseNotes');
export const notesAbout = (memberId: number) => notes.where('member_id', '==', memberId);

/** Reads, and then writes. The log says that there is a note, and not what it says. */
export async function addNote(
  transaction: Transaction,
  author_id: number,
  member_id: number,
  text: string,
  now: Date,
): Promise<void> {
  const id = derivedId(`note/${author_id}/${member_id}/${text}`);
  const ref = notes.doc(String(id));
  if ((await transaction.get(ref)).exists) return;
  transaction.create(ref, { id, member_id, author_id, text, created_at: Timestamp.fromDate(now) });
  appendAudit(transaction, { action: 'note_added', actor: author_id, members: [member_id] }, now);
}

export async function loadNotes(memberId: number): Promise<Note[]> {
  const found = (await notesAbout(memberId).get()).docs.map((note) => note.data());
  const person = await loadPeople(found.map(({ author_id }) => author_id));
  return found
    .sort((a, b) => a.created_at.toMillis() - b.created_at.toMillis())
    .map(({ id, author_id, text, created_at }) => ({
      id,
      author: person(author_id),
      text,
      created_at: iso(created_at),
    }));
}
