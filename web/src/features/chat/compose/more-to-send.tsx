import { Box, chakra } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { CalendarHeart, ImagePlus, Plus } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { MEDIA } from '@shared/limits';
import { preparePhoto } from '@/components/media/prepare-photo';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/api';
import { readPicked } from '@/lib/picked-file';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { ProposeDate } from '../dates/propose-date';
import { Sheet, SHEET_ROW } from '../sheet';
import { isAnimated } from './is-animated';

function PhotoConsent({ matchId, isGiven }: { matchId: number; isGiven: boolean }) {
  // The conversation tells of the change a moment after the reply, and the switch would flick back.
  const [wanted, setWanted] = useState<boolean>();
  const save = useMutation({
    scope: { id: 'photo-consent' },
    mutationFn: (allow_photos: boolean) =>
      api('PUT /v1/messages/:matchId/settings', { params: { matchId }, body: { allow_photos } }),
    onError: () => setWanted(undefined),
  });
  return (
    <Box my="2" px="3" py="3" borderYWidth="1px">
      <Switch
        label={t('Let them send me photos')}
        hint={t('Only in this chat. Each photo is blurred until you tap it.')}
        checked={wanted ?? isGiven}
        onChange={(on) => {
          setWanted(on);
          save.mutate(on);
        }}
      />
      {save.error && <Banner mt="2">{save.error.message}</Banner>}
    </Box>
  );
}

interface Picked {
  file: File;
  moves: boolean;
}

async function inspect(picked: File): Promise<Picked> {
  // A file that cannot be read fails when it is sent, with a message.
  const file = await readPicked(picked).catch(() => picked);
  const bytes = await file
    .slice(0, MEDIA.bytes)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return { file, moves: isAnimated(new Uint8Array(bytes)) };
}

function PickedPhoto({ file, moves }: Picked) {
  useUnsavedWork(true);
  const show = useCallback(
    (image: HTMLImageElement) => {
      image.src = URL.createObjectURL(file);
      return () => URL.revokeObjectURL(image.src);
    },
    [file],
  );
  return (
    <>
      <chakra.img
        ref={show}
        alt={file.name}
        maxH="45dvh"
        maxW="full"
        mx="auto"
        mb="3"
        borderRadius="md"
      />
      {moves && (
        <Banner tone="warning" mb="3">
          {t('This animation will be sent as a still picture of its first frame.')}
        </Banner>
      )}
      {t('We remove the data that shows where and when it was taken.')}
    </>
  );
}

function ConfirmPhoto({
  picked,
  onSend,
  onClose,
}: {
  picked: Picked;
  onSend: (photo: Blob) => void;
  onClose: () => void;
}) {
  const { file } = picked;
  const [cancelling] = useState(() => new AbortController());
  async function send() {
    const photo = await preparePhoto(file, cancelling.signal);
    if (!cancelling.signal.aborted) onSend(photo);
  }
  function close() {
    cancelling.abort();
    onClose();
  }
  return (
    <ConfirmDialog
      title={t('Send this photo?')}
      confirmLabel={t('Send')}
      onConfirm={send}
      onClose={close}
    >
      <PickedPhoto {...picked} />
    </ConfirmDialog>
  );
}

interface Props {
  matchId: number;
  allowsPhotos: boolean;
  partnerAllowsPhotos: boolean;
  onPhoto: (photo: Blob) => void;
}

export function MoreToSend({ matchId, allowsPhotos, partnerAllowsPhotos, onPhoto }: Props) {
  const [open, setOpen] = useState<'sheet' | 'date' | Picked>();
  const picker = useRef<HTMLInputElement>(null);
  const close = () => setOpen(undefined);
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        bg="bg.subtle"
        aria-label={t('Date or photo')}
        title={t('Date or photo')}
        aria-haspopup="dialog"
        onClick={() => setOpen('sheet')}
      >
        <Plus />
      </Button>
      {open === 'sheet' && (
        <Sheet label={t('Date or photo')} onClose={close}>
          <Button {...SHEET_ROW} onClick={() => setOpen('date')}>
            <CalendarHeart /> {t('Suggest a date')}
          </Button>
          <Button
            {...SHEET_ROW}
            disabled={!partnerAllowsPhotos}
            onClick={() => picker.current?.click()}
          >
            <ImagePlus /> {t('Send a photo')}
          </Button>
          {!partnerAllowsPhotos && (
            <Box px="3" fontSize="sm" color="fg.muted">
              {t('They have not allowed photos in this chat.')}
            </Box>
          )}
          <input
            ref={picker}
            hidden
            type="file"
            accept="image/*,.heic,.heif"
            onChange={({ target }) =>
              target.files?.[0] && void inspect(target.files[0]).then(setOpen)
            }
          />
          <PhotoConsent matchId={matchId} isGiven={allowsPhotos} />
        </Sheet>
      )}
      {open === 'date' && <ProposeDate matchId={matchId} onClose={close} />}
      {typeof open === 'object' && <ConfirmPhoto picked={open} onSend={onPhoto} onClose={close} />}
    </>
  );
}
