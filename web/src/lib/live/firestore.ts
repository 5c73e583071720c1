import {
  collection,
  type CollectionReference,
  connectFirestoreEmulator,
  doc,
  type DocumentReference,
  getFirestore,
} from 'firebase/firestore';
import { auth } from '../session/firebase-app';

export const firestore = getFirestore(auth.app);

if (import.meta.env.VITE_FIRESTORE_EMULATOR) {
  const { hostname, port } = new URL(`http://${import.meta.env.VITE_FIRESTORE_EMULATOR}`);
  connectFirestoreEmulator(firestore, hostname, Number(port));
}

export const liveDocument = <T>(path: string) => doc(firestore, path) as DocumentReference<T>;
export const liveCollection = <T>(path: string) =>
  collection(firestore, path) as CollectionReference<T>;
