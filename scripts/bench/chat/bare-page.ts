// Runs in the browser: a field that posts on Enter, and a listener that shows what was posted.
import { initializeApp } from 'firebase/app';
import { connectFirestoreEmulator, doc, getFirestore, onSnapshot } from 'firebase/firestore';
import { BARE_CALL, BARE_DOCUMENT } from './bare-names';

const query = new URLSearchParams(location.search);
const field = document.querySelector('textarea') as HTMLTextAreaElement;
const log = document.querySelector('[role=log]') as HTMLElement;

field.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  void fetch(BARE_CALL, { method: 'POST', body: field.value });
});

if (query.has('listen')) {
  const db = getFirestore(initializeApp({ projectId: query.get('project') ?? '' }));
  // The emulator runs no rules for this token.
  connectFirestoreEmulator(db, location.hostname, Number(query.get('port')), {
    mockUserToken: 'owner',
  });
  onSnapshot(doc(db, BARE_DOCUMENT), (snapshot) => {
    log.textContent = String(snapshot.get('text'));
  });
}
