import { Box } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { TEXT_LENGTH } from '@shared/limits';
import type { MediaItem } from '@shared/schemas/profile-views';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { LengthHint } from '@/components/ui/length-hint';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { readCaptionDraft, writeCaptionDraft } from './caption-draft';
import { MediaImage } from './media-image';
import { changeMedia, isGone, reloadMedia } from './media-query';

const explain = (error: Error) =>
  isGone(error)
    ? t('This photo or video has been deleted.')
    : messageOf(error, t('Could not save changes'));

export function CaptionDialog({ item, onClose }: { item: MediaItem; onClose: () => void }) {
  const [caption, setCaption] = useState(() => {
    const draft = readCaptionDraft();
    return draft?.id === item.id ? draft.caption : (item.caption ?? '');
  });
  const isUnsaved = caption !== (item.caption ?? '');
  useEffect(() => {
    if (isUnsaved) writeCaptionDraft({ id: item.id, caption });
    return () => writeCaptionDraft(null);
  }, [isUnsaved, item.id, caption]);
  const save = useMutation({
    mutationFn: () => api('PUT /v1/media/:id', { params: { id: item.id }, body: { caption } }),
    onSuccess(saved) {
      changeMedia((all) => all.map((each) => (each.id === saved.id ? saved : each)));
      onClose();
    },
    onError: reloadMedia,
  });
  return (
    <Dialog
      title={t('What’s the story behind it?')}
      isUnsaved={isUnsaved}
      save={() => save.mutateAsync().then(() => true)}
      onClose={onClose}
    >
      <Box position="relative" aspectRatio="3 / 2" overflow="hidden" borderRadius="md">
        <MediaImage item={item} alt="" />
      </Box>
      <Field
        label={t('Caption')}
        hint={<LengthHint text={caption} max={TEXT_LENGTH.caption} />}
        error={save.error ? explain(save.error) : undefined}
      >
        {(control) => (
          <Input
            {...control}
            dir="auto"
            value={caption}
            onChange={(event) => setCaption(event.target.value)}
            // The dialog is inside the page's form, which Enter would send.
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
              event.preventDefault();
              save.mutate();
            }}
          />
        )}
      </Field>
      <DialogActions>
        <Button variant="ghost" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button disabled={save.isPending} onClick={() => save.mutate()}>
          {t('Save caption')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
