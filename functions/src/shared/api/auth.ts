import { z } from 'zod';
import { ROLES } from '../roles';
import { email, timestamp } from '../schemas/values';
import type { Calls } from './call';

const TOKEN_MESSAGE = 'The sign-in token is missing.';
const linkToken = z.object({ token: z.string(TOKEN_MESSAGE).trim().min(1, TOKEN_MESSAGE) });

const whoAmISchema = z.object({
  id: z.int(),
  email: z.string(),
  role: z.enum(ROLES),
  status: z.enum(['active', 'timeout', 'banned']),
  banned: z.boolean().describe('True under a ban or a timeout.'),
  ban: z.object({ kind: z.enum(['ban', 'timeout']), expires_at: timestamp.nullable() }).nullable(),
  timeout_until: timestamp.nullable(),
  banned_until: timestamp.nullable(),
  impersonated: z.boolean(),
});
export type WhoAmI = z.output<typeof whoAmISchema>;

export const authCalls = {
  'POST /v1/auth/magic-link': {
    summary: 'Mails a sign-in link. The reply never tells whether an account exists.',
    access: 'open',
    body: z.object({ email }),
    output: z.object({
      ok: z.literal(true),
      sender: z.string(),
      debug_link: z.url().optional().describe('Only on the emulators.'),
    }),
  },
  'POST /v1/auth/peek': {
    summary: 'The masked address that a link is for. Spends nothing.',
    access: 'open',
    body: linkToken,
    output: z.object({ email: z.string() }),
  },
  'POST /v1/auth/redeem': {
    summary: 'Spends a link for a Firebase email link, to finish with signInWithEmailLink.',
    access: 'open',
    body: linkToken,
    output: z.object({ email: z.string(), link: z.url() }),
  },
  'GET /v1/auth/consume': {
    summary: 'Spends a link for a Firebase ID token.',
    access: 'open',
    query: linkToken,
    output: z.object({ token: z.string(), refresh_token: z.string(), role: z.enum(ROLES) }),
  },
  'GET /v1/auth/whoami': {
    summary: 'The caller, with any restriction.',
    access: 'account',
    output: whoAmISchema,
  },
} as const satisfies Calls;
