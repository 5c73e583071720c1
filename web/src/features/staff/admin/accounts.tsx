import { Grid, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import type { UserRow } from '@shared/api/admin';
import { Select } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { isolated } from '@/lib/format';
import { useMe } from '@/lib/session/session';
import { SanctionsPanel } from '../sanctions-panel';
import { ImpersonatePanel } from './impersonate-panel';
import { InvitePanel } from './invite-panel';
import { useUsers } from './use-users';
import { UsersPanel } from './users-panel';

function PickAndSanction({ rows }: { rows: UserRow[] }) {
  const [pickedId, setPickedId] = useState<number>();
  const picked = rows.find(({ id }) => id === pickedId);
  return (
    <SanctionsPanel subject={picked}>
      <Field
        label="User"
        hint="This lists the users in the table above. Filter the table to find someone else."
      >
        {(control) => (
          <Select
            {...control}
            value={picked?.id ?? ''}
            onChange={(event) => setPickedId(Number(event.target.value))}
          >
            <option value="">Select a user…</option>
            {rows.map(({ id, email, profile }) => (
              <option key={id} value={id}>
                {profile?.display_name ? `${email} (${isolated(profile.display_name)})` : email}
              </option>
            ))}
          </Select>
        )}
      </Field>
    </SanctionsPanel>
  );
}

/** The users table, and the forms that act on accounts. */
export function Accounts() {
  const { role } = useMe();
  const users = useUsers();
  return (
    <>
      <UsersPanel users={users} />
      <Grid
        gap="5"
        alignItems={role === 'superadmin' ? 'stretch' : 'start'}
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
      >
        <PickAndSanction rows={users.query.data?.items ?? []} />
        <Stack id="access" gap="5">
          <InvitePanel />
          {role === 'superadmin' && <ImpersonatePanel />}
        </Stack>
      </Grid>
    </>
  );
}
