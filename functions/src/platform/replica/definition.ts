export interface Row {
  /** A whole number below 2^48. */
  id: number;
  /** Of any length up to a few hundred kilobytes. */
  bytes: Buffer;
}

export interface Change {
  id: number;
  /** Rises with each change of this id. The highest wins; between equals, the later commit. */
  version: number;
  /** The whole row, or null for a tombstone. */
  bytes: Buffer | null;
}

export interface RowIndex {
  /** Adds or replaces a row. Decode or copy the bytes: they may be a view of a whole shard. */
  set(id: number, bytes: Buffer): unknown;
  /** The id may be absent. */
  delete(id: number): unknown;
}

export interface ReplicaName {
  name: string;
  /** Raise it when rows are encoded differently, and the stored ones are rebuilt. */
  format: number;
}

export interface ReplicaSource extends ReplicaName {
  /** Every row, from the documents that are the truth, in any order. See `readInPages`. */
  readSource: () => AsyncIterable<Row>;
}

export interface ReplicaDefinition<Index extends RowIndex> extends ReplicaSource {
  createIndex: (expectedRows: number) => Index;
}
