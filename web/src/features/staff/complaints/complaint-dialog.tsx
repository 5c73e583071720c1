import { useQuery } from '@tanstack/react-query';
import { useContext, useState } from 'react';
import type { ComplaintView } from '@shared/api/complaints';
import { COMPLAINT_LABELS, TAKEDOWN_HOURS } from '@shared/complaints';
import { LANGUAGE_NAMES } from '@shared/i18n/languages';
import { t } from '@shared/i18n/translate';
import { mayDecideEscalated } from '@shared/roles';
import { hasVisibleText } from '@shared/text';
import { Quote } from '@/components/moderation/quote';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { closeOrAsk, Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { apiQuery, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { EnclosingDialog, useUnsavedWork } from '@/lib/unsaved-work';
import { Form } from '../ui/form';
import { LoadFailure } from '../ui/load-failure';
import { Aside } from '../ui/section';
import { ONCE_PER_VIEW, useStaffAction } from '../use-staff-action';
import { ComplaintTools } from './complaint-tools';
import { Deadline } from './deadline';

function AnswerForm({ complaint, onClose }: { complaint: ComplaintView; onClose: () => void }) {
  const { id, email, language } = complaint;
  const [answer, setAnswer] = useState('');
  const dialog = useContext(EnclosingDialog);
  const markSent = useUnsavedWork(hasVisibleText(answer));
  const close = useStaffAction(
    () =>
      api('POST /v1/admin/complaints/:id', { params: { id }, body: { answer } }).finally(() =>
        refetch('GET /v1/admin/complaints'),
      ),
    () => {
      markSent();
      onClose();
    },
  );
  const hint = email
    ? `Say what you did and why. It is emailed exactly as you write it. The sender’s language is ${LANGUAGE_NAMES[language]}.`
    : 'Say what you did and why. The sender gave no email address, so your answer is saved but not sent.';
  return (
    <Form onSubmit={() => close.mutate()}>
      <Field label="Answer" hint={hint}>
        {(control) => (
          <Textarea
            {...control}
            rows={4}
            dir="auto"
            value={answer}
            onChange={({ target }) => setAnswer(target.value)}
          />
        )}
      </Field>
      {close.error && <Banner>{close.error.message}</Banner>}
      <DialogActions>
        <Button variant="ghost" onClick={() => closeOrAsk(dialog, onClose)}>
          Cancel
        </Button>
        <Button type="submit" disabled={!hasVisibleText(answer) || close.isPending}>
          Answer and close
        </Button>
      </DialogActions>
    </Form>
  );
}

function Details({ complaint }: { complaint: ComplaintView }) {
  const { kind, location, explanation, name, email, created_at, due_at, closed_at } = complaint;
  return (
    <>
      <Aside>
        {t(COMPLAINT_LABELS[kind])} · {formatDateTime(created_at)}
      </Aside>
      {closed_at && (
        <Banner tone="accent" fontSize="sm">
          This complaint was answered and closed on {formatDateTime(closed_at)}.
        </Banner>
      )}
      {due_at && !closed_at && (
        <Banner tone="warning" fontSize="sm" action={<Deadline of={complaint} />}>
          If the complaint is valid, remove the image and any copies by {formatDateTime(due_at)},{' '}
          {TAKEDOWN_HOURS} hours after it came. Closing the complaint removes nothing: do that in
          the member’s case.
        </Banner>
      )}
      <Quote label="What and where">{location}</Quote>
      <Quote label="Why">{explanation}</Quote>
      <Quote label="Sender (not verified)">
        {[name, email].filter(Boolean).join('\n') || 'Anonymous'}
      </Quote>
    </>
  );
}

interface Props {
  id: number;
  /** It lies over its member's case, and is not in the page's address. */
  isOverCase?: boolean;
  onClose: () => void;
}

export function ComplaintDialog({ id, isOverCase, onClose }: Props) {
  const view = useQuery({
    ...apiQuery('GET /v1/admin/complaints/:id', { params: { id } }),
    ...ONCE_PER_VIEW,
  });
  const { role } = useMe();
  // A tie to a colleague can take the notice out of the reader's sight.
  const complaint = view.error ? undefined : view.data;
  const mayDecide = !complaint?.escalated || mayDecideEscalated(role);
  return (
    <Dialog title={`Complaint ${id}`} maxW="40rem" onClose={onClose}>
      {view.isPending && <Loading />}
      <LoadFailure query={view} />
      {complaint && <Details complaint={complaint} />}
      {complaint && (
        <ComplaintTools
          complaint={complaint}
          mayDecide={mayDecide}
          onLeave={isOverCase ? onClose : undefined}
        />
      )}
      {complaint?.answer && <Quote label="Our answer">{complaint.answer}</Quote>}
      {complaint?.answer === null &&
        mayDecide &&
        (complaint.sent_by_me ? (
          <Banner tone="accent">Someone else has to answer a complaint that you sent.</Banner>
        ) : (
          <AnswerForm complaint={complaint} onClose={onClose} />
        ))}
    </Dialog>
  );
}
