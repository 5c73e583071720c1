import { randomUUID } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import { describe, expect, it, vi } from 'vitest';
import { matchingCommands } from '../../../src/dating/matching/commands';
import { profileRef } from '../../../src/members/profiles/profile-store';
import { coalesceRuns } from '../../../src/platform/coalesce-runs';
import { appendChange, logOf } from '../../../src/platform/replica/log';
import { deleteAll, readManifest } from '../../../src/platform/replica/manifest';
import { defineReplica } from '../../../src/platform/replica/replica';
import { shardsOf } from '../../../src/platform/replica/shards';
import { transact } from '../../../src/platform/transact';
import { addMany } from './community';

const tomorrow = () => new Date(Date.now() + 86_400_000);

/** A replica of texts, whose truth is a Map. */
function textReplica(name = randomUUID(), format = 1, truth = new Map<number, string>()) {
  const source = {
    name,
    format,
    async *readSource() {
      for (const [id, text] of truth) yield await Promise.resolve({ id, bytes: Buffer.from(text) });
    },
  };
  const replica = defineReplica({ ...source, createIndex: () => new Map<number, Buffer>() });
  let clock = 0;
  return {
    ...replica,
    source,
    truth,
    write(id: number, text: string | null, version = ++clock) {
      if (text === null) truth.delete(id);
      else truth.set(id, text);
      const bytes = text === null ? null : Buffer.from(text);
      return transact((transaction) =>
        Promise.resolve(appendChange(source, transaction, { id, version, bytes })),
      );
    },
    async texts(read = replica.read) {
      return new Map([...(await read())].map(([id, bytes]) => [id, bytes.toString()]));
    },
    async storedText() {
      const [log, shards] = await Promise.all([logOf(source).get(), shardsOf(source).get()]);
      const parts = [...log.docs, ...shards.docs].map((each) => each.data() as object);
      return parts.flatMap((part) => Object.values(part).map(String)).join();
    },
  };
}

describe('a replica', () => {
  it('builds itself from data that was there before it', async () => {
    const replica = textReplica(undefined, 1, new Map([[2 ** 48 - 1, '']]));
    expect(await replica.texts()).toEqual(replica.truth);
  });

  it('lets the highest version win, in memory and in shards', async () => {
    const replica = textReplica();
    await replica.read();
    await replica.write(1, 'new', 5);
    await replica.write(2, null, 5);
    await replica.read();
    await replica.write(1, 'old', 4);
    await replica.write(2, 'old', 4);
    expect(await replica.texts()).toEqual(new Map([[1, 'new']]));
    await replica.compact(tomorrow());
    expect(await replica.texts(replica.openCopy())).toEqual(new Map([[1, 'new']]));
  });

  it.each([0, 2])(
    'finds an entry that commits behind the cursor, among %i known',
    async (known) => {
      const replica = textReplica();
      await replica.read();
      for (let id = 1; id <= known; id++) await replica.write(id, 'on time');
      await replica.read();
      const at = Timestamp.fromMillis(Date.now() - 500);
      await logOf(replica.source).add({
        id: 9,
        version: 1,
        bytes: Buffer.from('late'),
        format: 1,
        at,
      });
      expect((await replica.texts()).get(9)).toBe('late');
    },
  );

  it('keeps a current copy through a compaction, and reloads one that slept', async () => {
    const replica = textReplica();
    const sleepy = replica.openCopy();
    const [current, stale] = [await replica.read(), await sleepy()];
    await replica.write(1, 'one');
    await replica.read();
    await replica.compact(tomorrow());
    await replica.write(2, 'two');

    expect((await logOf(replica.source).get()).size).toBe(1);
    expect([(await replica.read()) === current, (await sleepy()) === stale]).toEqual([true, false]);
    expect(await replica.texts()).toEqual(replica.truth);
    expect(await replica.texts(sleepy)).toEqual(replica.truth);
  });

  it('keeps nothing of a removed member once compacted', async () => {
    const replica = textReplica();
    await replica.read();
    await replica.write(1, 'secret');
    await replica.write(2, 'kept');
    await replica.compact(new Date());
    await replica.write(1, null);
    expect(await replica.storedText()).toContain('secret');
    await replica.compact(tomorrow());
    expect(await replica.storedText()).not.toContain('secret');
    expect(await replica.texts()).toEqual(new Map([[2, 'kept']]));
  });

  it('is compacted by the job after an hour, at 200 changes, or at once after a removal', async () => {
    const replica = textReplica();
    await replica.read();
    async function isCompacted(now = new Date()) {
      const generation = async () => (await readManifest(replica.source)).manifest?.generation;
      const before = await generation();
      await replica.compactIfDue(now);
      return before !== (await generation());
    }
    await replica.write(1, 'one');
    const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000);
    expect([await isCompacted(inMinutes(55)), await isCompacted(inMinutes(61))]).toEqual([
      false,
      true,
    ]);
    await replica.write(1, null);
    expect(await isCompacted(inMinutes(11))).toBe(true);
    await Promise.all(Array.from({ length: 199 }, (_, id) => replica.write(id, 'many')));
    expect(await isCompacted()).toBe(false);
    await replica.write(200, 'one more');
    expect(await isCompacted()).toBe(true);
    expect(await replica.texts(replica.openCopy())).toEqual(replica.truth);
  });

  it('splits shards as they grow, and rewrites only those that change', async () => {
    const replica = textReplica();
    await replica.read();
    for (let id = 10; id <= 60; id += 10) await replica.write(id, String(id).repeat(100_000));
    await replica.compact(new Date());
    const names = async () => (await shardsOf(replica.source).listDocuments()).map(({ id }) => id);
    const before = await names();
    expect(before.length).toBeGreaterThan(1);

    await replica.write(5, 'below the first id');
    await replica.compact(tomorrow());
    expect((await names()).filter((name) => !before.includes(name))).toHaveLength(1);
    expect(await replica.check()).toEqual({ rows: 7, differing: [] });
  });

  it('survives two compactions at once', async () => {
    const replica = textReplica();
    await replica.read();
    await replica.write(1, 'one');
    await Promise.all([replica.compact(tomorrow()), replica.compact(tomorrow())]);
    expect(await shardsOf(replica.source).listDocuments()).toHaveLength(1);
    expect(await replica.check()).toEqual({ rows: 1, differing: [] });
  });

  it('rebuilds itself when a shard is lost', async () => {
    const replica = textReplica(undefined, 1, new Map([[1, 'one']]));
    await replica.rebuild();
    await deleteAll(await shardsOf(replica.source).listDocuments());
    expect(await replica.texts()).toEqual(replica.truth);
  });

  it('rebuilds itself for a newer format, and the older release then stands back', async () => {
    const old = textReplica();
    await old.write(1, 'old encoding');
    await old.read();
    const next = textReplica(old.source.name, 2, new Map([[1, 'new encoding']]));
    expect(await next.texts()).toEqual(next.truth);
    await expect(old.read()).rejects.toMatchObject({ status: 503 });

    await old.write(2, 'old encoding');
    next.truth.set(2, 'new encoding');
    expect(await next.texts()).toEqual(next.truth);
    expect((await readManifest(next.source)).manifest).toMatchObject({ format: 2, rows: 2 });
  });
});

it('shares one run among those who ask during another, even if that one fails', async () => {
  const runs: { resolve: (value: number) => void; reject: (error: Error) => void }[] = [];
  const ask = coalesceRuns(
    () => new Promise<number>((resolve, reject) => runs.push({ resolve, reject })),
  );
  const first = ask();
  await vi.waitUntil(() => runs.length === 1);
  const later = [ask(), ask()];
  runs[0].reject(new Error('lost'));
  await expect(first).rejects.toThrow('lost');
  await vi.waitUntil(() => runs.length === 2);
  runs[1].resolve(2);
  expect([await Promise.all(later), runs.length]).toEqual([[2, 2], 2]);
});

it('check-pool finds a profile changed behind the pool’s back, and rebuild-pool mends it', async () => {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const [drifted] = await addMany(3);
  await matchingCommands['check-pool']([]);
  await profileRef(drifted).update({ paused: true });
  await expect(matchingCommands['check-pool']([])).rejects.toThrow(`1 (${drifted})`);
  await matchingCommands['rebuild-pool']([]);
  await matchingCommands['check-pool']([]);
  expect(printed.mock.lastCall).toEqual(['The pool agrees with the profiles. Members in it: 2.']);
  printed.mockRestore();
});
