import { Stack } from '@chakra-ui/react';
import { useState } from 'react';
import type { Note } from '@shared/api/cases';
import { hasVisibleText } from '@shared/text';
import { Quote } from '@/components/moderation/quote';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { Form } from '../ui/form';
import { Subheading } from '../ui/section';
import { useStaffAction } from '../use-staff-action';

export function CaseNotes({
  id,
  notes,
  onChange,
}: {
  id: number;
  notes: Note[];
  onChange: (notes: Note[]) => void;
}) {
  const [text, setText] = useState('');
  useUnsavedWork(hasVisibleText(text));
  const add = useStaffAction(
    () => api('POST /v1/admin/cases/:id/notes', { params: { id }, body: { text } }),
    (all) => {
      onChange(all);
      setText('');
    },
  );
  return (
    <Stack gap="2">
      <Subheading>Staff notes</Subheading>
      {notes.map(({ id, author, text, created_at }) => (
        <Quote
          key={id}
          label={`${author.email ?? 'A deleted account'} · ${formatDateTime(created_at)}`}
          overflowWrap="anywhere"
        >
          {text}
        </Quote>
      ))}
      <Form gap="2" onSubmit={() => add.mutate()}>
        <Textarea
          aria-label="Note"
          placeholder="For staff only. The member never sees it."
          rows={2}
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {add.error && <Banner>{add.error.message}</Banner>}
        <Button
          type="submit"
          variant="outline"
          size="sm"
          alignSelf="start"
          disabled={!hasVisibleText(text) || add.isPending}
        >
          Add note
        </Button>
      </Form>
    </Stack>
  );
}
