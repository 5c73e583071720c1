import type { DocumentReference, Timestamp } from 'firebase-admin/firestore';
import { t } from '../../shared/i18n/translate';
import { unavailable } from '../errors';
import { collection, db } from '../firebase';
import { transact } from '../transact';
import type { ReplicaSource } from './definition';
import { type Shard, shardsOf } from './shards';

export interface Manifest {
  format: number;
  /** Rises with every manifest. */
  generation: number;
  /** The generation of the last rebuild. A copy from before it reloads. */
  rebuilt: number;
  /** The shards hold every change committed up to this time. */
  through: Timestamp;
  /** Log entries committed up to this time may be gone. A copy that is older reloads. */
  floor: Timestamp;
  rows: number;
  shards: Shard[];
}

const DELETES_PER_BATCH = 400;

const manifestRef = ({ name }: ReplicaSource) => collection<Manifest>('replicas').doc(name);

export async function readManifest(source: ReplicaSource) {
  const snapshot = await manifestRef(source).get();
  const manifest = snapshot.data();
  // Rebuilding here would start a tug of war with the release that is taking over.
  if (manifest && manifest.format > source.format) {
    throw unavailable(t('{site} is being upgraded. Please try again shortly.'));
  }
  return { manifest, readTime: snapshot.readTime };
}

export async function deleteAll(refs: DocumentReference[]): Promise<void> {
  for (let start = 0; start < refs.length; start += DELETES_PER_BATCH) {
    const batch = db.batch();
    for (const ref of refs.slice(start, start + DELETES_PER_BATCH)) batch.delete(ref);
    await batch.commit();
  }
}

/**
 * Flips the manifest to what `succeed` makes of the current one, which it may hand back unchanged,
 * and deletes the shards that this leaves unused. Returns the manifest that stands.
 */
export async function publish<Standing extends Manifest | undefined>(
  source: ReplicaSource,
  written: Shard[],
  succeed: (current: Manifest | undefined) => Standing,
): Promise<Standing> {
  const { before, after } = await transact(async (transaction) => {
    const current = (await transaction.get(manifestRef(source))).data();
    const next = succeed(current);
    if (next && next !== current) transaction.set(manifestRef(source), next);
    return { before: current, after: next };
  });
  const used = new Set(after?.shards.map(({ name }) => name));
  const unused = [...(before?.shards ?? []), ...written].filter(({ name }) => !used.has(name));
  await deleteAll(unused.map(({ name }) => shardsOf(source).doc(name)));
  return after;
}

export const countRows = (shards: Shard[]) => shards.reduce((sum, { rows }) => sum + rows, 0);
