import { Box, Flex } from '@chakra-ui/react';
import { useEffect, useState } from 'react';
import type { Reply } from '@shared/api/contract';
import { Banner } from '@/components/ui/banner';
import { Button, LinkButton, TextLink } from '@/components/ui/button';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { requestLink } from '@/lib/session/link-request';

/** Links name 127.0.0.1, and the site may be open at localhost for the sake of passkeys. */
const onThisHost = (link: string) => link.replace(new URL(link).origin, '');

/** Only on the emulators: the link that was just mailed, or the ready-made accounts. */
export function LocalShortcuts({ sent }: { sent?: Reply<'POST /v1/auth/magic-link'> }) {
  const [accounts, setAccounts] = useState<Reply<'GET /v1/local/accounts'>>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    api('GET /v1/local/accounts').then(setAccounts, () => setAccounts([]));
  }, []);

  async function signInAs(email: string) {
    try {
      const { debug_link } = await requestLink(email);
      if (debug_link) location.assign(onThisHost(debug_link));
    } catch (failure) {
      setError(messageOf(failure, 'Failed to send magic link'));
    }
  }

  return (
    <>
      <Box fontSize="sm" color="fg.muted">
        Running locally: without SMTP_URL, mail stays in the{' '}
        <TextLink to="/outbox">outbox</TextLink>.
      </Box>
      <Flex wrap="wrap" gap="1.5" mt="2">
        {sent?.debug_link ? (
          <LinkButton to={location.origin + onThisHost(sent.debug_link)} width="full">
            Open the sign-in link
          </LinkButton>
        ) : (
          accounts.map(({ email, label }) => (
            <Button
              key={email}
              variant="ghost"
              size="sm"
              bg="bg.subtle"
              onClick={() => void signInAs(email)}
            >
              {label}
            </Button>
          ))
        )}
      </Flex>
      {error && <Banner mt="2">{error}</Banner>}
    </>
  );
}
