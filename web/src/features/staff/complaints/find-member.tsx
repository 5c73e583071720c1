import { Box, Flex, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import { hasVisibleText } from '@shared/text';
import { Avatar } from '@/components/ui/avatar';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Inline } from '@/components/ui/member-text';
import { api } from '@/lib/api';
import { Form } from '../ui/form';
import { Aside, Placeholder } from '../ui/section';
import { useStaffAction } from '../use-staff-action';

const FIELDS = [
  { key: 'name', label: 'Name', flex: '2 1 10rem' },
  { key: 'age', label: 'Age', flex: '1 1 4rem' },
  { key: 'town', label: 'Town', flex: '2 1 10rem' },
] as const;

export function FindMember({
  onChoose,
  onClose,
}: {
  onChoose: (id: number) => void;
  onClose: () => void;
}) {
  const [query, setQuery] = useState({ name: '', age: '', town: '' });
  const search = useStaffAction(() => api('GET /v1/admin/members', { query }));
  return (
    <Dialog title="Find the member" onClose={onClose}>
      <Form onSubmit={() => search.mutate()}>
        <Flex wrap="wrap" gap="3">
          {FIELDS.map(({ key, label, flex }) => (
            <Field key={key} label={label} flex={flex}>
              {(control) => (
                <Input
                  {...control}
                  autoComplete="off"
                  inputMode={key === 'age' ? 'numeric' : 'text'}
                  value={query[key]}
                  onChange={({ target }) => setQuery({ ...query, [key]: target.value })}
                />
              )}
            </Field>
          ))}
        </Flex>
        <Aside>Only the name is needed. Each search is logged.</Aside>
        <Button
          type="submit"
          alignSelf="start"
          disabled={!hasVisibleText(query.name) || search.isPending}
        >
          Search
        </Button>
      </Form>
      {search.error && <Banner>{search.error.message}</Banner>}
      {search.data?.items.length === 0 && <Placeholder>Nobody was found.</Placeholder>}
      <Stack as="ul" gap="3">
        {search.data?.items.map(({ id, display_name, age, town, avatar_url }) => (
          <Flex as="li" key={id} align="center" gap="3">
            <Avatar url={avatar_url} name={display_name} />
            <Box flex="1" minW={0} overflowWrap="anywhere">
              <Inline>{display_name ?? 'No name'}</Inline>
              <Aside>{[age, town].filter(Boolean).join(' · ')}</Aside>
            </Box>
            <Button variant="outline" size="sm" onClick={() => onChoose(id)}>
              Link
            </Button>
          </Flex>
        ))}
      </Stack>
      {search.data?.more && <Aside>There may be more. Narrow the search to see them.</Aside>}
    </Dialog>
  );
}
