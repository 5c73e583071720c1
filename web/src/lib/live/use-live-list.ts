// A list that a screen shows comes from reactfire, which keeps it open for the next screen. reactfire
// never closes a listener, so all others use `onSnapshot`: single documents, and what feeds a store.
import type { DocumentData, FirestoreDataConverter, Query } from 'firebase/firestore';
import { useState } from 'react';
import { useFirestoreCollectionData } from 'reactfire';

const newConverter = (): FirestoreDataConverter<DocumentData> => ({
  toFirestore: (row) => row,
  fromFirestore: (snapshot) => snapshot.data(),
});
let latestConverter = newConverter();

/**
 * reactfire answers a query that has failed once with the same error for ever. Queries with different
 * converters are not equal, so after this call each list that is mounted gets a new listener.
 */
export function renewLiveLists(): void {
  latestConverter = newConverter();
}

/** The query's rows, or undefined while they load. A failure is thrown to the nearest `LiveBoundary`. */
export function useLiveList<Row>(query: Query<Row>): Row[] | undefined {
  const [converter] = useState(latestConverter);
  return useFirestoreCollectionData(query.withConverter(converter)).data as Row[] | undefined;
}
