// The emulator reports only composite indexes. A query also fails in production when its field is
// exempt from indexing, or when it spans a collection group that has no index for it.
import indexFile from '../../../firestore.indexes.json';
import { db } from '../../src/platform/firebase';

/** The fields that this test file's queries used and firestore.indexes.json leaves unindexed. */
export const unindexedFields = new Set<string>();

function filtersOf(where) {
  if (!where) return [];
  return (
    where.compositeFilter?.filters.flatMap(filtersOf) ?? [where.fieldFilter ?? where.unaryFilter]
  );
}

function isIndexed(collection: string, scope: string, field: string, mode: string) {
  const overrides = indexFile.fieldOverrides.filter((each) => each.collectionGroup === collection);
  const override = [field, '*']
    .map((path) => overrides.find(({ fieldPath }) => fieldPath === path))
    .find(Boolean);
  if (!override) return scope === 'COLLECTION';
  return override.indexes.some(
    (index) => index.queryScope === scope && Object.values(index).includes(mode),
  );
}

function review({ from: [{ collectionId, allDescendants }], where, orderBy = [] }) {
  const filters = filtersOf(where);
  const modes = new Map<string, string>([
    ...filters.map(({ field, op }) => [
      field.fieldPath,
      op.startsWith('ARRAY') ? 'CONTAINS' : 'ASCENDING',
    ]),
    ...orderBy.map(({ field, direction }) => [field.fieldPath, direction]),
  ]);
  const isSorted =
    orderBy.some(({ field }) => field.fieldPath !== '__name__') ||
    filters.some(({ op }) => /LESS|GREATER|NOT/.test(op));
  modes.delete('__name__');
  if (isSorted && modes.size > 1) return;
  const scope = allDescendants ? 'COLLECTION_GROUP' : 'COLLECTION';
  for (const [field, mode] of modes) {
    if (!isIndexed(collectionId, scope, field, mode))
      unindexedFields.add(`${collectionId} (${scope}): ${field} ${mode}`);
  }
}

const send = db.requestStream.bind(db);
db.requestStream = (method, bidirectional, request, ...rest) => {
  const query = request.structuredQuery ?? request.structuredAggregationQuery?.structuredQuery;
  if (query) review(query);
  return send(method, bidirectional, request, ...rest);
};
