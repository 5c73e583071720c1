import { chakra, Stack } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useId, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { REPORT_CATEGORIES, REPORT_GROUNDS, type ReportCategory } from '@shared/moderation';
import type { MediaItem } from '@shared/schemas/profile-views';
import { hasVisibleText } from '@shared/text';
import { MediaImage } from '@/components/media/media-image';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Chip, ChipGroup, ChoiceLabel } from '@/components/ui/chip';
import { Textarea } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Inline } from '@/components/ui/member-text';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/api';
import { refetch } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { CATEGORY_LABELS } from './labels';
import { useSentReport } from './report-confirmation';

interface ReportTarget {
  userId: number;
  name?: string;
  /** The photos and videos, one of which the member may report instead of the whole profile. */
  media?: MediaItem[];
  /** Set when one message is being reported. */
  messageId?: number;
}

interface Props {
  target: ReportTarget;
  onClose: (result: 'cancelled' | 'reported' | 'blocked') => void;
}

export function ReportDialog({ target, onClose }: Props) {
  const { userId, name, media = [], messageId } = target;
  const group = useId();
  const [mediaId, setMediaId] = useState<number>();
  const type = messageId ? 'message' : mediaId ? 'media' : 'profile';
  const [category, setCategory] = useState<ReportCategory>();
  const [details, setDetails] = useState('');
  const [blocks, setBlocks] = useState(false);
  const ground = category && REPORT_GROUNDS[category];
  const reason = [ground, details.trim()].filter(Boolean).join(': ');

  const report = useMutation({
    // If only the block fails, sending again makes no second report.
    async mutationFn() {
      await api('POST /v1/reports', {
        body: { user_id: userId, type, category, reason, message_id: messageId, media_id: mediaId },
      });
      if (blocks) await api('POST /v1/blocks/:id', { params: { id: userId } });
    },
    onSuccess() {
      void refetch('GET /v1/reports', 'GET /v1/blocks');
      useSentReport.setState({ sent: { name, blocked: blocks } });
      onClose(blocks ? 'blocked' : 'reported');
    },
  });

  const cancel = () => onClose('cancelled');
  function submit(event: SubmitEvent) {
    event.preventDefault();
    report.mutate();
  }

  const personTitle =
    name === undefined
      ? t('Report this person')
      : rich('Report {name}', { name: <Inline>{name}</Inline> });
  const title = type === 'message' ? t('Report this message') : personTitle;
  return (
    <Dialog
      title={title}
      maxW="32rem"
      isUnsaved={reason !== '' && !report.isSuccess}
      onClose={cancel}
    >
      <Stack as="form" gap="5" onSubmit={submit}>
        {media.length > 0 && (
          <ChipGroup label={t('What are you reporting?')}>
            <Chip
              type="radio"
              name={`${group}-type`}
              checked={type === 'profile'}
              onChange={() => setMediaId(undefined)}
            >
              {t('The whole profile')}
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
                  aria-label={
                    item.kind === 'video'
                      ? t('Video {number}', { number: index + 1 })
                      : t('Photo {number}', { number: index + 1 })
                  }
                  checked={mediaId === item.id}
                  onChange={() => setMediaId(item.id)}
                />
              </ChoiceLabel>
            ))}
          </ChipGroup>
        )}
        <ChipGroup label={t('What is wrong?')}>
          {REPORT_CATEGORIES.map((each) => (
            <Chip
              key={each}
              type="radio"
              name={group}
              checked={category === each}
              onChange={() => setCategory(each)}
            >
              {t(CATEGORY_LABELS[each])}
            </Chip>
          ))}
        </ChipGroup>
        <Field
          label={category === 'other' ? t('Details') : t('Details (optional)')}
          hint={t(
            'Moderators get a copy of what you report, along with the comment this person sent with their like, or part of your chat. If you are in danger, call your local emergency number.',
          )}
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
        <Switch
          label={t('Block them too')}
          hint={t('You will no longer see each other, and any match between you will end.')}
          checked={blocks}
          onChange={setBlocks}
        />
        {report.error && <Banner>{report.error.message}</Banner>}
        <DialogActions mt="0">
          <Button variant="ghost" onClick={cancel}>
            {t('Cancel')}
          </Button>
          <Button type="submit" disabled={!category || !hasVisibleText(reason) || report.isPending}>
            {t('Send report')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
