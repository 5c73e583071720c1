import { chakra, Flex, Stack } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { api } from '@/lib/api';
import { refetch } from '@/lib/queries';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { Form } from '../ui/form';
import { plural } from '../ui/plural';
import { Aside, Subheading } from '../ui/section';
import { useStaffAction } from '../use-staff-action';

/** Starts from the server's list, so that an old tab does not undo a colleague's change. */
async function changeList(change: (domains: string[]) => string[]) {
  const before = (await api('GET /v1/admin/sign-ups')).blocked_domains;
  const saved = await api('PUT /v1/admin/sign-ups', { body: { blocked_domains: change(before) } });
  await refetch('GET /v1/admin/sign-ups');
  return saved.blocked_domains.filter((domain) => !before.includes(domain));
}

function describe(added: string[]): string {
  if (added.length === 0) return 'There was no new domain in that.';
  return `Blocked ${added.length > 3 ? plural(added.length, 'domain') : added.join(', ')}.`;
}

export function BlockedDomains({ domains }: { domains: string[] }) {
  const [typed, setTyped] = useState('');
  const hasTyped = typed.trim() !== '';
  useUnsavedWork(hasTyped);
  const block = useStaffAction(
    () => changeList((before) => [...before, typed]),
    () => setTyped(''),
  );
  const unblock = useStaffAction((domain: string) => {
    block.reset();
    return changeList((before) => before.filter((each) => each !== domain));
  });
  const isBusy = block.isPending || unblock.isPending;
  const error = block.error ?? unblock.error;

  return (
    <Stack gap="5">
      <Form onSubmit={() => block.mutate()}>
        <Field
          label="Email domains to block"
          hint="Type or paste domains or addresses. Nobody can then sign up at the domain or its subdomains, or move an account there."
        >
          {(control) => (
            <Textarea
              {...control}
              rows={3}
              placeholder="spam.example"
              autoCapitalize="none"
              spellCheck={false}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
        {error && <Banner>{error.message}</Banner>}
        {block.isSuccess && <Banner tone="success">{describe(block.data)}</Banner>}
        <Button type="submit" variant="outline" alignSelf="start" disabled={!hasTyped || isBusy}>
          Block domains
        </Button>
      </Form>
      <Stack gap="2">
        <Subheading>{plural(domains.length, 'blocked domain')}</Subheading>
        {domains.length > 0 && (
          <Flex as="ul" wrap="wrap" gap="1.5" maxH="14rem" m="-1" p="1" overflowY="auto">
            {domains.map((domain) => (
              <chakra.li key={domain} minW={0}>
                <Button
                  variant="outline"
                  size="sm"
                  fontWeight="medium"
                  aria-label={`Unblock ${domain}`}
                  title="Unblock"
                  // The next one moves under the pointer, and a double click must not take it too.
                  onClick={({ detail }) => detail < 2 && !isBusy && unblock.mutate(domain)}
                >
                  {domain} <X />
                </Button>
              </chakra.li>
            ))}
          </Flex>
        )}
        {domains.some((domain) => domain.includes('xn--')) && (
          <Aside>A name with accents or in another script is listed in its “xn--” form.</Aside>
        )}
      </Stack>
    </Stack>
  );
}
