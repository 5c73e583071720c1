import type { Transaction } from 'firebase-admin/firestore';
import { readInPages } from '../../platform/read-in-pages';
import { appendChange } from '../../platform/replica/log';
import { defineReplica } from '../../platform/replica/replica';
import { fingerprints, type StoredFingerprint } from '../profiles/fingerprint-store';
import { encodeRow, HashTable } from './hash-table';

export const PHOTO_INDEX = { name: 'photos', format: 1 };

async function* readSource() {
  for await (const page of readInPages(fingerprints, 500)) {
    for (const found of page) {
      for (const { photo_id, bytes } of found.data().photos ?? []) {
        yield { id: photo_id, bytes: encodeRow(Number(found.id), bytes) };
      }
    }
  }
}

/** One row for each fingerprint. A row never changes: it is added once, and dropped once. */
export const photoIndex = defineReplica({
  ...PHOTO_INDEX,
  readSource,
  createIndex: (expectedRows) => new HashTable(expectedRows),
});

export function addToIndex(transaction: Transaction, memberId: number, photo: StoredFingerprint) {
  const bytes = encodeRow(memberId, photo.bytes);
  appendChange(PHOTO_INDEX, transaction, { id: photo.photo_id, version: 1, bytes });
}

export function dropFromIndex(transaction: Transaction, { photo_id }: StoredFingerprint) {
  appendChange(PHOTO_INDEX, transaction, { id: photo_id, version: 2, bytes: null });
}
