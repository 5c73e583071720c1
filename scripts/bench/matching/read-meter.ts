import type { EventEmitter } from 'node:events';
import { db } from '../../../functions/src/platform/firebase';

interface Response {
  found?: unknown;
  missing?: unknown;
  document?: unknown;
  result?: { aggregateFields: Record<string, { integerValue: string }> };
}

const ENTRIES_PER_COUNT_READ = 1000;

function billed({ found, missing, document, result }: Response): number {
  if (found || missing || document) return 1;
  const [count] = Object.values(result?.aggregateFields ?? {});
  return Math.ceil(Number(count?.integerValue ?? 0) / ENTRIES_PER_COUNT_READ);
}

/**
 * Counts reads as Firestore bills them, and gives the function that takes the count so far. It
 * listens below the SDK's public methods, where every get, query and count passes as a stream.
 */
export function meterReads(): () => number {
  const client = db as unknown as { requestStream: (...args: unknown[]) => Promise<EventEmitter> };
  const request = client.requestStream.bind(client);
  let reads = 0;
  client.requestStream = async (...args) => {
    const stream = await request(...args);
    const emit = stream.emit.bind(stream);
    // A query that finds nothing costs one read too.
    reads++;
    let found = 0;
    stream.emit = (event: string, ...values: unknown[]) => {
      if (event === 'data') {
        const paid = Math.max(1, found);
        found += billed(values[0] as Response);
        reads += Math.max(1, found) - paid;
      }
      return emit(event, ...values);
    };
    return stream;
  };
  return () => {
    const taken = reads;
    reads = 0;
    return taken;
  };
}
