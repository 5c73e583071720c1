// A sample is a small community as one format version stored it, with what the API then answered.
import { fileURLToPath } from 'node:url';
import { signIn } from '../../support/members';

export const SAMPLES = fileURLToPath(new URL('../../fixtures/stored-format', import.meta.url));
export const samplePath = (version: number) => `${SAMPLES}/${version}.json`;

/** Replies by address and request. Links to media lose their origin, which varies with the suite. */
export async function ask(requests: Record<string, string[]>) {
  const replies: Record<string, Record<string, unknown>> = {};
  for (const [email, paths] of Object.entries(requests)) {
    const member = await signIn(email);
    replies[email] = {};
    for (const path of paths) {
      const text = JSON.stringify(await member.ok(`GET ${path}`));
      replies[email][path] = JSON.parse(text.replace(/http:\/\/[^"]+?\/(o|v1|date)\//g, ''));
    }
  }
  return replies;
}
