import { POOL, poolRow } from '../../members/profiles/pool-log';
import { profiles } from '../../members/profiles/profile-store';
import { readInPages } from '../../platform/read-in-pages';
import { defineReplica } from '../../platform/replica/replica';
import { PoolTable } from './pool-table';

export const pool = defineReplica({
  ...POOL,
  async *readSource() {
    for await (const page of readInPages(profiles)) {
      for (const profile of page.map((document) => document.data())) {
        const bytes = poolRow(profile);
        if (bytes) yield { id: profile.id, bytes };
      }
    }
  },
  createIndex: (rows) => new PoolTable(rows),
});
