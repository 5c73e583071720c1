import indexFile from '../../../firestore.indexes.json' with { type: 'json' };
import { settings } from '../../src/platform/settings';

interface Index {
  collectionGroup: string;
  queryScope: string;
  fields: { fieldPath: string; order?: string; arrayConfig?: string }[];
}

function describeIndex({ collectionGroup, queryScope, fields }: Index) {
  const named = fields.filter(({ fieldPath }) => fieldPath !== '__name__');
  const parts = named.map(
    ({ fieldPath, order, arrayConfig }) => `${fieldPath} ${order ?? arrayConfig}`,
  );
  return `${collectionGroup} (${queryScope}): ${parts.join(', ')}`;
}

/** The composite indexes that this test file's queries would have needed in production. */
export async function usedIndexes(): Promise<string[]> {
  const project = `projects/${settings.projectId}`;
  const response = await fetch(
    `http://${process.env.FIRESTORE_EMULATOR_HOST}/emulator/v1/${project}:indexUsage?database=${project}/databases/${settings.databaseId}`,
  );
  const { reports = [] } = JSON.parse(await response.text());
  return reports.map(({ index }) =>
    describeIndex({ ...index, collectionGroup: index.name.split('/').at(-3) }),
  );
}

/** The emulator runs any query. Production refuses those that firestore.indexes.json lacks. */
export async function missingIndexes() {
  // It also reports an index on one field across a collection group, which is an override.
  const overrides = indexFile.fieldOverrides.flatMap(({ collectionGroup, fieldPath, indexes }) =>
    indexes.map(({ queryScope, ...mode }) => ({
      collectionGroup,
      queryScope,
      fields: [{ fieldPath, ...mode }],
    })),
  );
  const declared = [...indexFile.indexes, ...overrides].map(describeIndex);
  return (await usedIndexes()).filter((index) => !declared.includes(index));
}
