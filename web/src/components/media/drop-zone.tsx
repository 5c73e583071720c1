import { chakra } from '@chakra-ui/react';
import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { MEDIA } from '@shared/limits';
import { ChoiceLabel } from '@/components/ui/chip';
import { PROFILE_MEDIA } from './upload-destinations';
import { uploadFiles } from './upload-queue';

export function DropZone() {
  const [isOver, setOver] = useState(false);
  return (
    <ChoiceLabel
      display="grid"
      justifyItems="center"
      gap="1"
      px="5"
      py="7"
      textAlign="center"
      borderStyle="dashed"
      borderRadius="lg"
      bg={isOver ? 'accent.soft' : undefined}
      css={{ '& svg': { color: 'accent' } }}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(event.dataTransfer.types.includes('Files'));
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        uploadFiles(event.dataTransfer.files, PROFILE_MEDIA);
      }}
    >
      <input
        type="file"
        multiple
        // Desktop browsers do not count HEIC as an image.
        accept="image/*,video/*,.heic,.heif"
        onChange={(event) => {
          uploadFiles(event.target.files ?? [], PROFILE_MEDIA);
          event.target.value = '';
        }}
      />
      <ImagePlus size={28} strokeWidth={1.6} />
      <chakra.span fontWeight="semibold">{t('Add photos or videos')}</chakra.span>{' '}
      <chakra.span fontSize="sm" color="fg.muted">
        {t(
          'Choose or drop up to {limit}. We resize them to Full HD and remove their location data.',
          {
            limit: MEDIA.items,
          },
        )}
      </chakra.span>
    </ChoiceLabel>
  );
}
