import { useState } from 'react';
import type { UserRow } from '@shared/api/admin';
import { hasVisibleText } from '@shared/text';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { Inline } from '@/components/ui/member-text';
import { api } from '@/lib/api';
import { refetch } from '@/lib/queries';

export function DeleteProfileDialog({ user, onClose }: { user: UserRow; onClose: () => void }) {
  const [reason, setReason] = useState('');
  async function deleteProfile() {
    const { changed } = await api('POST /v1/admin/users/:id/delete_profile', {
      params: { id: user.id },
      body: { reason },
    });
    await refetch('GET /v1/admin/users', 'GET /v1/admin/audit');
    if (!changed)
      throw new Error('This profile was already deleted. The member was not emailed again.');
  }
  return (
    <ConfirmDialog
      title="Delete this user’s profile (keeps the account)?"
      confirmLabel="Delete profile"
      isUnsaved={hasVisibleText(reason)}
      onConfirm={deleteProfile}
      onClose={onClose}
    >
      <p>
        The answers, photos, likes and matches of <Inline>{user.email}</Inline> will be deleted for
        good.
      </p>
      <Field
        mt="4"
        color="fg"
        label="Reason (optional)"
        hint="The member gets an email with this reason, exactly as you write it."
      >
        {(control) => (
          <Textarea
            {...control}
            rows={3}
            dir="auto"
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        )}
      </Field>
    </ConfirmDialog>
  );
}
