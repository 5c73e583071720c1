import { BadgeCheck } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { Badge } from '@/components/ui/surfaces';
import { VerificationOffer } from '@/components/verification/verification-offer';
import { usePartner } from '../use-partner';

/** Under a request for verification: the way to do it, or for its sender what has come of it. */
export function VerificationNote({ matchId, isOwn }: { matchId: number; isOwn: boolean }) {
  const { isVerified } = usePartner(matchId);
  if (!isOwn) {
    return (
      <VerificationOffer maxW="min(92%, 26rem)" mt="1">
        {t('It is up to you. Only a moderator sees your selfie.')}
      </VerificationOffer>
    );
  }
  return (
    isVerified && (
      <Badge tone="success" mt="1">
        <BadgeCheck /> {t('They are now verified')}
      </Badge>
    )
  );
}
