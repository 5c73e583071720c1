import { z } from 'zod';

/** For staff to weigh. A hint raises no flag and makes nobody wait, and holds no address of either kind. */
export const hintSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('shared_network'),
    others: z.int().describe('How many other accounts last signed in from the same network.'),
    label: z.string().describe('The same for all of them. The address cannot be read from it.'),
  }),
  z.object({ kind: z.literal('throwaway_mail') }),
  z.object({
    kind: z.literal('other_country'),
    network_country: z.string().describe('An ISO 3166-1 code, from DB-IP’s data (CC BY 4.0).'),
    profile_country: z.string(),
  }),
]);
export type Hint = z.output<typeof hintSchema>;
