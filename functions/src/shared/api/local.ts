import { z } from 'zod';
import { timestamp } from '../schemas/values';
import type { Calls } from './call';

export const localCalls = {
  'GET /v1/local/outbox': {
    summary: 'The latest mail, newest first.',
    access: 'open',
    localOnly: true,
    output: z.array(
      z.object({
        id: z.string(),
        from: z.string(),
        to: z.string(),
        subject: z.string(),
        text: z.string(),
        sent_at: timestamp,
      }),
    ),
  },
  'GET /v1/local/accounts': {
    summary: 'The ready-made accounts that the landing page offers.',
    access: 'open',
    localOnly: true,
    output: z.array(z.object({ email: z.string(), label: z.string() })),
  },
} as const satisfies Calls;
