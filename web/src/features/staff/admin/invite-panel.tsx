import { Grid } from '@chakra-ui/react';
import { useState } from 'react';
import { looksLikeEmail } from '@shared/email';
import { ROLES } from '@shared/roles';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { isolated } from '@/lib/format';
import { EmailField } from '../ui/email-field';
import { Form } from '../ui/form';
import { Section } from '../ui/section';
import { useStaffAction } from '../use-staff-action';

export function InvitePanel() {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState('user');
  const invite = useStaffAction(
    (body: { email: string; role: string }) => api('POST /v1/admin/invite', { body }),
    () => setEmail(''),
  );
  return (
    <Section
      title="Invite user / co-admin"
      note="They get a sign-in link that lasts seven days."
      flex="1"
    >
      <Form onSubmit={() => invite.mutate({ email, role })}>
        <Grid gap="3" templateColumns={{ base: '1fr', sm: '1fr 10rem' }}>
          <EmailField label="Email" value={email} onChange={setEmail} />
          <Field label="Role">
            {(control) => (
              <Select {...control} value={role} onChange={(event) => setRole(event.target.value)}>
                {ROLES.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </Select>
            )}
          </Field>
        </Grid>
        {invite.error && <Notice>{invite.error.message}</Notice>}
        {invite.isSuccess && (
          <Notice tone="success">Invitation sent to {isolated(invite.variables.email)}.</Notice>
        )}
        <Button
          type="submit"
          alignSelf="start"
          disabled={!looksLikeEmail(email) || invite.isPending}
        >
          Invite
        </Button>
      </Form>
    </Section>
  );
}
