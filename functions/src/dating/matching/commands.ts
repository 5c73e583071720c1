import type { Commands } from '../../platform/commands';
import { pool } from '../pool/pool';

const NAMED_IDS = 20;

export const matchingCommands: Commands = {
  async 'rebuild-pool'() {
    console.log(`Rebuilt the pool. Members in it: ${await pool.rebuild()}.`);
  },
  async 'check-pool'() {
    const { rows, differing } = await pool.check();
    if (differing.length > 0) {
      const ids = differing.slice(0, NAMED_IDS).join(', ');
      throw new Error(
        `Members whose row differs from their profile: ${differing.length} (${ids}). Run rebuild-pool.`,
      );
    }
    console.log(`The pool agrees with the profiles. Members in it: ${rows}.`);
  },
};
