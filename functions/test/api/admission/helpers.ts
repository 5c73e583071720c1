import { vi } from 'vitest';
import { community } from '../../../src/shared/community';
import { clientFor, newEmail } from '../../support/members';
import { call, ok } from '../../support/server';

/** As if community.ts said so, until the test ends. */
export const admitBy = (way) => vi.spyOn(community, 'admission', 'get').mockReturnValue(way);

export async function askForLink(invite?: unknown, email = newEmail()) {
  const { debug_link } = await ok('POST /v1/auth/magic-link', { email, invite });
  return () => call(`GET /v1/auth/consume${new URL(debug_link).search}`);
}

export const tryToJoin = async (invite?: unknown, email?: string) =>
  (await askForLink(invite, email))();

export async function join(invite?: string, email = newEmail()) {
  const client = clientFor((await tryToJoin(invite, email)).body.token);
  const { id, waiting } = await client.ok('GET /v1/auth/whoami');
  return { ...client, id, email, waiting, refreshToken: '' };
}
