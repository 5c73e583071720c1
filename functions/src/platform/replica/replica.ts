// A replica is a derived index, one row of bytes per member, that each instance holds in memory.
// It serves searches that Firestore cannot run, for about three reads a request at any size.
//
//   const replica = defineReplica({ name: 'towns', format: 1, readSource, createIndex });
//
//   appendChange(source, transaction, { id, version, bytes })
//                                                          with every write of the source;
//                                                          `bytes: null` removes the member
//   const index = await replica.read()                     has every write committed before the call
//   await replica.compactIfDue(now)                        from a scheduled job
//   await replica.rebuild()                                from an operator command
//
// `createIndex` gives whatever structure suits the search; a Map of decoded rows will do. The index
// is shared by all requests and changes between awaits, so finish with it before the next await.
//
// Stored under replicas/{name}: the manifest itself, packed snapshots in `shards`, and the changes
// since in `log`. With no manifest, or one in an older format, the first read rebuilds.
// The doctor's throwaway members have no row in any replica, so no feed, count or search finds them.
import { isThrowaway } from '../throwaways';
import { checkReplica } from './check';
import { compactIfDue, compactReplica } from './compact';
import type { ReplicaDefinition, RowIndex } from './definition';
import { rebuildReplica } from './rebuild';
import { openCopy } from './synced-copy';

export function defineReplica<Index extends RowIndex>(given: ReplicaDefinition<Index>) {
  const definition = {
    ...given,
    async *readSource() {
      for await (const row of given.readSource()) if (!isThrowaway(row.id)) yield row;
    },
  };
  return {
    read: openCopy(definition),
    /** A `read` with a copy of its own, as another instance has. */
    openCopy: () => openCopy(definition),
    /** Folds the log into the snapshots, which also drops what is left of removed members. */
    compact: (now: Date) => compactReplica(definition, now),
    compactIfDue: (now: Date) => compactIfDue(definition, now),
    /** Replaces the snapshots from the source; every instance then reloads. Counts the rows. */
    rebuild: async () => (await rebuildReplica(definition)).rows,
    /** Compares what a new instance would hold with what the source gives. */
    check: () => checkReplica(definition),
  };
}
