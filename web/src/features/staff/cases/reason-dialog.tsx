import { chakra } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '../ui/form';
import { useStaffAction } from '../use-staff-action';

interface Props {
  title: string;
  children: ReactNode;
  label: string;
  confirmLabel: string;
  onConfirm: (words: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for the reason or the note that an action needs. */
export function ReasonDialog({ title, children, label, confirmLabel, onConfirm, onClose }: Props) {
  const [words, setWords] = useState('');
  const act = useStaffAction(onConfirm, onClose);
  return (
    <Dialog title={title} isUnsaved={hasVisibleText(words)} onClose={onClose}>
      <chakra.p color="fg.muted">{children}</chakra.p>
      <Form onSubmit={() => act.mutate(words)}>
        <Field label={label}>
          {(control) => (
            <Textarea
              {...control}
              rows={3}
              dir="auto"
              value={words}
              onChange={({ target }) => setWords(target.value)}
            />
          )}
        </Field>
        {act.error && <Banner>{act.error.message}</Banner>}
        <DialogActions>
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={!hasVisibleText(words) || act.isPending}>
            {confirmLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
