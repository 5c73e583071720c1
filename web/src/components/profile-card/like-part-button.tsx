import { MessageCircleHeart } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import type { LikedPart } from '@shared/schemas/profile-views';
import { Button } from '@/components/ui/button';

export type OnLikePart = (part: LikedPart) => void;

/** In the corner of a photo or a prompt. */
export function LikePartButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button
      variant="outline"
      size="icon"
      position="absolute"
      insetEnd="3"
      bottom="3"
      boxSize="48px"
      fontSize="20px"
      color="accent"
      borderColor="border"
      boxShadow="raised"
      aria-label={label}
      title={t('Like this and add an optional comment')}
      onClick={onClick}
    >
      <MessageCircleHeart />
    </Button>
  );
}
