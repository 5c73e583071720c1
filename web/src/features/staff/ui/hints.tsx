import { chakra, Flex } from '@chakra-ui/react';
import { Globe, MailQuestion, Wifi } from 'lucide-react';
import type { Hint } from '@shared/schemas/hints';
import { Badge } from '@/components/ui/surfaces';
import { plural } from './plural';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

function HintBadge({ hint }: { hint: Hint }) {
  switch (hint.kind) {
    case 'shared_network':
      return (
        <Badge title="A household, an event or a phone company can put many people on one network.">
          <Wifi /> Shares network {hint.label} with {plural(hint.others, 'other')}
        </Badge>
      );
    case 'throwaway_mail':
      return (
        <Badge title="The address is at a service that hands out short-lived mailboxes.">
          <MailQuestion /> Throwaway email
        </Badge>
      );
    case 'other_country':
      return (
        <Badge title="Travel, a VPN or an error in the data can cause this.">
          <Globe />
          <span>
            Signed in from {COUNTRIES.of(hint.network_country)}, profile in{' '}
            {COUNTRIES.of(hint.profile_country)} (
            <chakra.a
              href="https://db-ip.com"
              target="_blank"
              rel="noreferrer"
              title="IP geolocation by DB-IP"
              textDecoration="underline"
            >
              DB-IP
            </chakra.a>
            )
          </span>
        </Badge>
      );
  }
}

/** Never inside a button or a link, since the data's licence asks for a link of its own. */
export function Hints({ hints }: { hints: Hint[] }) {
  if (hints.length === 0) return null;
  return (
    <Flex as="ul" aria-label="Hints" wrap="wrap" gap="1.5">
      {hints.map((hint) => (
        <li key={hint.kind}>
          <HintBadge hint={hint} />
        </li>
      ))}
    </Flex>
  );
}
