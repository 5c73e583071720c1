import { chakra } from '@chakra-ui/react';
import { useId, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { SANCTION_KINDS, type SanctionKind } from '@shared/moderation';
import { hasVisibleText } from '@shared/text';
import { KIND_LABELS } from '@/components/moderation/labels';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Chip, ChipGroup } from '@/components/ui/chip';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { isolated } from '@/lib/format';
import { Form } from '../ui/form';
import { plural } from '../ui/plural';
import { BLANK_WORDING, isComplete, SanctionFields } from '../ui/sanction-fields';
import { useStaffAction } from '../use-staff-action';
import { orderLabel, type Outcome, sanctionAll, type Subject } from './sanction-all';

const NAMED = 5;

function namesOf(subjects: Subject[]): string {
  const names = subjects.slice(0, NAMED).map(({ name }) => isolated(name));
  const more = subjects.length > NAMED ? [plural(subjects.length - NAMED, 'other')] : [];
  return new Intl.ListFormat('en').format([...names, ...more]);
}

interface Props {
  subjects: Subject[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function SanctionManyDialog({ subjects, onDone, onClose }: Props) {
  const group = useId();
  const [kind, setKind] = useState<SanctionKind>();
  const [wording, setWording] = useState(BLANK_WORDING);
  const issue = useStaffAction(
    (chosen: SanctionKind) => sanctionAll(subjects, chosen, wording),
    (outcome) => {
      onClose();
      onDone(outcome);
    },
  );
  const canIssue = kind && isComplete(kind, wording) && !issue.isPending;
  return (
    <Dialog
      title={`Sanction ${plural(subjects.length, 'account')}`}
      maxW="32rem"
      isUnsaved={hasVisibleText(wording.reason)}
      onClose={onClose}
    >
      <chakra.p color="fg.muted" overflowWrap="anywhere">
        {namesOf(subjects)}. Each gets your reason by email and can appeal. Their open flags will be
        closed.
      </chakra.p>
      <Form onSubmit={() => canIssue && issue.mutate(kind)}>
        <ChipGroup label="Type">
          {SANCTION_KINDS.map((each) => (
            <Chip
              key={each}
              type="radio"
              name={group}
              checked={kind === each}
              onChange={() => setKind(each)}
            >
              {t(KIND_LABELS[each])}
            </Chip>
          ))}
        </ChipGroup>
        {kind && <SanctionFields kind={kind} value={wording} onChange={setWording} />}
        {issue.error && (
          <Banner>{issue.error.message} Sending it again sanctions nobody twice.</Banner>
        )}
        <DialogActions>
          <Button variant="ghost" disabled={issue.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={!canIssue}>
            {issue.isPending ? 'Working…' : kind ? orderLabel(kind, subjects.length) : 'Sanction'}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
