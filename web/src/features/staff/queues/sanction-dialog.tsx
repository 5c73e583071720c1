import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Inline } from '@/components/ui/member-text';
import { Form } from '../ui/form';
import { BLANK_WORDING, isComplete, SanctionFields, termsOf } from '../ui/sanction-fields';
import { useDecideFlag } from '../use-staff-action';
import { ACTION_LABELS, KIND_OF, type SanctionAction } from './flag-actions';

export interface Proposal {
  id: number;
  email: string | null;
  action: SanctionAction;
}

/** Asks for the reason, when a flag is decided straight from the table. */
export function SanctionDialog({ proposal, onClose }: { proposal: Proposal; onClose: () => void }) {
  const { id, email, action } = proposal;
  const kind = KIND_OF[action];
  const [wording, setWording] = useState(BLANK_WORDING);
  const decide = useDecideFlag(onClose);
  return (
    <Dialog title={`Give a ${kind}`} isUnsaved={hasVisibleText(wording.reason)} onClose={onClose}>
      <chakra.p color="fg.muted" overflowWrap="anywhere">
        To <Inline>{email ?? 'a deleted account'}</Inline>
      </chakra.p>
      <Form onSubmit={() => decide.mutate({ id, action, ...termsOf(kind, wording) })}>
        <SanctionFields kind={kind} value={wording} onChange={setWording} />
        {decide.error && <Banner>{decide.error.message}</Banner>}
        <DialogActions>
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={!isComplete(kind, wording) || decide.isPending}>
            {ACTION_LABELS[action]}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
