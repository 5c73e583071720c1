import { chakra } from '@chakra-ui/react';
import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { Attachment } from '@shared/api/messages';
import { t } from '@shared/i18n/translate';
import { Lightbox } from '@/components/media/lightbox';
import { Badge } from '@/components/ui/surfaces';

const fill = { position: 'absolute', inset: 0, boxSize: 'full', objectFit: 'cover' } as const;

/** Somebody else's photo is not even fetched until it is tapped. */
export function Photo({ attachment, isOwn }: { attachment: Attachment; isOwn: boolean }) {
  const { url, width, height, placeholder } = attachment;
  const [state, setState] = useState<'blurred' | 'shown' | 'enlarged'>(isOwn ? 'shown' : 'blurred');
  const isBlurred = state === 'blurred';
  const shape = Math.min(Math.max((width ?? 1) / (height ?? 1), 0.75), 1.8);
  return (
    <>
      <chakra.button
        type="button"
        position="relative"
        display="grid"
        placeItems="center"
        width="15rem"
        minW={0}
        overflow="hidden"
        bg="bg.subtle"
        borderRadius="lg"
        cursor="pointer"
        style={{ aspectRatio: shape }}
        onClick={() => setState(isBlurred ? 'shown' : 'enlarged')}
      >
        {placeholder && (
          <chakra.img src={placeholder} alt="" {...fill} css={{ filter: 'blur(20px)' }} />
        )}
        {isBlurred ? (
          <Badge position="relative" px="3" py="2" bg="bg.panel">
            <Eye /> {t('Show photo')}
          </Badge>
        ) : (
          <chakra.img src={url} alt={t('Photo')} loading="lazy" {...fill} />
        )}
      </chakra.button>
      {state === 'enlarged' && (
        <Lightbox
          media={[{ id: 0, kind: 'image', url, caption: null }]}
          start={0}
          onClose={() => setState('shown')}
        />
      )}
    </>
  );
}
