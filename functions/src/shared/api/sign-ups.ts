import { z } from 'zod';
import { BLOCKED_DOMAINS, SIGN_UP_MODES } from '../admission';
import { domainFrom, splitDomains } from '../mail-domains';
import { omittable, oneOf } from '../schemas/values';
import type { Calls } from './call';

const NOT_A_LIST = 'Give the domains as a list, or as text with one on each line.';
const QUOTED_LENGTH = 60;

/** Sorted, and each once. */
const domains = z
  .union([z.array(z.string(NOT_A_LIST)), z.string(), z.null()], NOT_A_LIST)
  .transform((given, context) => {
    const found = new Set<string>();
    for (const entry of [given ?? []].flat().flatMap(splitDomains)) {
      const domain = domainFrom(entry);
      if (!domain) {
        const quoted = entry.slice(0, QUOTED_LENGTH);
        context.addIssue(`“${quoted}” is not a mail domain. Write it like example.com.`);
        return z.NEVER;
      }
      found.add(domain);
    }
    if (found.size > BLOCKED_DOMAINS)
      context.addIssue(`The limit is ${BLOCKED_DOMAINS.toLocaleString('en')} blocked domains.`);
    return [...found].sort();
  });

const signUpsSchema = z.object({
  mode: z
    .enum(SIGN_UP_MODES)
    .describe(
      '`review`: newcomers wait for a look. `paused`: only an admin’s invitation or an event’s code opens an account.',
    ),
  blocked_domains: z.array(z.string()).describe('In ASCII form. Each covers its subdomains.'),
});
export type SignUps = z.output<typeof signUpsSchema>;

export const signUpCalls = {
  'GET /v1/admin/sign-ups': {
    summary: 'Whether sign-ups are open, and the mail domains that cannot sign up.',
    access: 'admin',
    rate: 'requests',
    output: signUpsSchema,
  },
  'PUT /v1/admin/sign-ups': {
    summary:
      'Takes effect at once, also for links that were mailed before. Absent keys stay. Members can always sign in, and an admin’s invitation always works. Logged.',
    access: 'admin',
    rate: 'requests',
    body: z.object({
      mode: omittable(oneOf(SIGN_UP_MODES)),
      blocked_domains: domains
        .optional()
        .describe('The whole list. An address, a link or `*.example.com` stands for its domain.'),
    }),
    output: signUpsSchema,
  },
  'GET /v1/admin/sign-ups/mode': {
    summary: 'Whether sign-ups are open.',
    access: 'moderator',
    rate: 'requests',
    output: signUpsSchema.pick({ mode: true }),
  },
} as const satisfies Calls;
