import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { CASE_ACTIONS, type CaseAction, FLAG_ACTIONS } from '@shared/moderation';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { api } from '@/lib/api';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { ACTION_LABELS, KIND_OF } from '../queues/flag-actions';
import { Form } from '../ui/form';
import { KeyHints } from '../ui/key-hints';
import { BLANK_WORDING, isComplete, SanctionFields, termsOf } from '../ui/sanction-fields';
import { UnsentText } from '../ui/unsent-text';
import { useKeys } from '../use-keys';
import { requireChanged, useStaffAction } from '../use-staff-action';

interface Props {
  userId: number;
  flagIds: number[];
  /** Something has been taken down since, which may be all that the flags call for. */
  hasRemoval?: boolean;
  /** Why the viewer cannot decide, which may come about while they are typing. */
  obstacle?: string;
  hasNext: boolean;
  onDecided: () => void;
}

export function Decision({ userId, flagIds, hasRemoval, obstacle, hasNext, onDecided }: Props) {
  const group = useId();
  const box = useRef<HTMLDivElement>(null);
  const [action, setAction] = useState<CaseAction>();
  const [wording, setWording] = useState(BLANK_WORDING);
  const kind = action && action !== 'dismiss' && action !== 'removed' ? KIND_OF[action] : undefined;
  const decide = useStaffAction(async () => {
    const body = { action, flag_ids: flagIds, ...(kind && termsOf(kind, wording)) };
    requireChanged(await api('POST /v1/admin/cases/:id', { params: { id: userId }, body }));
  });
  const markSent = useUnsavedWork(hasVisibleText(wording.reason));
  function onSuccess() {
    markSent();
    onDecided();
  }
  const canDecide = action && (!kind || isComplete(kind, wording)) && !decide.isPending;
  const submit = () => canDecide && decide.mutate(undefined, { onSuccess });

  // A key only chooses. It takes a second one to decide, so a slip of the finger bans nobody.
  function choose(chosen: CaseAction) {
    flushSync(() => setAction(chosen));
    box.current?.querySelector<HTMLElement>('textarea, [type=submit]')?.focus();
  }
  useKeys(box, {
    d: () => choose('dismiss'),
    w: () => choose('warn'),
    t: () => choose('timeout'),
    b: () => choose('ban'),
    r: hasRemoval ? () => choose('removed') : undefined,
  });

  if (obstacle) {
    return (
      <>
        <Banner tone="accent">{obstacle}</Banner>
        <UnsentText>{wording.reason}</UnsentText>
      </>
    );
  }
  return (
    <div ref={box}>
      <Form
        p="4"
        bg="bg"
        borderRadius="md"
        onSubmit={submit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          submit();
        }}
      >
        <ChipGroup label={flagIds.length > 1 ? `Decision on ${flagIds.length} flags` : 'Decision'}>
          {(hasRemoval ? CASE_ACTIONS : FLAG_ACTIONS).map((each) => (
            <Chip
              key={each}
              type="radio"
              name={group}
              checked={action === each}
              onChange={() => setAction(each)}
            >
              {ACTION_LABELS[each]}
            </Chip>
          ))}
        </ChipGroup>
        {kind && <SanctionFields kind={kind} value={wording} onChange={setWording} />}
        {decide.error && <Banner>{decide.error.message}</Banner>}
        <Button type="submit" alignSelf="start" disabled={!canDecide}>
          {hasNext ? 'Decide and open next' : 'Decide'}
        </Button>
        <KeyHints
          keys={{
            D: 'dismiss',
            W: 'warn',
            T: 'timeout',
            B: 'ban',
            ...(hasRemoval && { R: 'removal' }),
            'Ctrl+Enter': 'decide',
          }}
        />
      </Form>
    </div>
  );
}
