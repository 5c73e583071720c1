import { chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useId, useState } from 'react';
import type { MediaItem } from '@shared/schemas/profile-views';
import { hasVisibleText } from '@shared/text';
import { MediaImage } from '@/components/media/media-image';
import { Button, TextLink } from '@/components/ui/button';
import { Chip, ChipGroup, ChoiceLabel } from '@/components/ui/chip';
import { Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Inline } from '@/components/ui/member-text';
import { Notice } from '@/components/ui/notice';
import { api } from '@/lib/api';
import { refetch } from '@/lib/queries';

interface ReportTarget {
  userId: number;
  name: string;
  /** The photos and videos, one of which the member may report instead of the whole profile. */
  media?: MediaItem[];
  /** Set when one message is being reported. */
  messageId?: number;
}

interface Props {
  target: ReportTarget;
  /** `reported` is true once the member has seen the confirmation; the feed then moves on. */
  onClose: (result: { reported: boolean }) => void;
}

const OTHER = 'Something else';
const GROUNDS = [
  'Fake profile',
  'Harassment or hate',
  'Scam or spam',
  'Sexual or violent',
  'Under 18',
  OTHER,
];

function Confirmation({ name, onClose }: { name: string; onClose: () => void }) {
  return (
    <Dialog title="Report sent" onClose={onClose}>
      <chakra.p color="fg.muted">
        Thank you. A moderator will look at it, and <Inline>{name}</Inline> is never told who
        reported them. You will find the outcome under{' '}
        <TextLink to="/standing">Reports and warnings</TextLink>.
      </chakra.p>
      <DialogActions>
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function ReportDialog({ target, onClose }: Props) {
  const { userId, name, media = [], messageId } = target;
  const group = useId();
  const [mediaId, setMediaId] = useState<number>();
  const type = messageId ? 'message' : mediaId ? 'media' : 'profile';
  const [ground, setGround] = useState<string>();
  const [details, setDetails] = useState('');
  const reason = [ground === OTHER ? '' : ground, details.trim()].filter(Boolean).join(': ');

  const report = useMutation({
    mutationFn: () =>
      api('POST /v1/reports', {
        body: { user_id: userId, type, reason, message_id: messageId, media_id: mediaId },
      }),
    onSuccess: () => void refetch('GET /v1/reports'),
  });
  if (report.isSuccess)
    return <Confirmation name={name} onClose={() => onClose({ reported: true })} />;

  const cancel = () => onClose({ reported: false });
  function submit(event: SubmitEvent) {
    event.preventDefault();
    report.mutate();
  }

  const title =
    type === 'message' ? (
      'Report this message'
    ) : (
      <>
        Report <Inline>{name}</Inline>
      </>
    );
  return (
    <Dialog title={title} maxW="32rem" onClose={cancel}>
      <Stack as="form" gap="5" onSubmit={submit}>
        {media.length > 0 && (
          <ChipGroup label="What are you reporting?">
            <Chip
              type="radio"
              name={`${group}-type`}
              checked={type === 'profile'}
              onChange={() => setMediaId(undefined)}
            >
              The whole profile
            </Chip>
            {media.map((item, index) => (
              <ChoiceLabel key={item.id} boxSize="48px" p="1" borderRadius="md">
                <chakra.span
                  position="relative"
                  display="block"
                  boxSize="full"
                  overflow="hidden"
                  borderRadius="sm"
                >
                  <MediaImage item={item} thumbnail alt="" />
                </chakra.span>
                <input
                  type="radio"
                  name={`${group}-type`}
                  aria-label={`${item.kind === 'video' ? 'Video' : 'Photo'} ${index + 1}`}
                  checked={mediaId === item.id}
                  onChange={() => setMediaId(item.id)}
                />
              </ChoiceLabel>
            ))}
          </ChipGroup>
        )}
        <ChipGroup label="What is wrong?">
          {GROUNDS.map((each) => (
            <Chip
              key={each}
              type="radio"
              name={group}
              checked={ground === each}
              onChange={() => setGround(each)}
            >
              {each}
            </Chip>
          ))}
        </ChipGroup>
        <Field
          label={ground === OTHER ? 'Details' : 'Details (optional)'}
          hint="Moderators get a copy of what you report and of what they wrote to you: a like’s comment, or an excerpt of your chat. If you are in danger, call your local emergency number."
        >
          {(control) => (
            <Textarea
              {...control}
              rows={3}
              dir="auto"
              value={details}
              onChange={(event) => setDetails(event.target.value)}
            />
          )}
        </Field>
        {report.error && <Notice>{report.error.message}</Notice>}
        <DialogActions mt="0">
          <Button variant="ghost" onClick={cancel}>
            Cancel
          </Button>
          <Button type="submit" disabled={!hasVisibleText(reason) || report.isPending}>
            Send report
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
