import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Failure, Loading } from '@/components/ui/states';
import { verificationQuery } from './verification-query';
import { VerificationSteps } from './verification-steps';

/** Verification without leaving the screen on which it was offered. */
export function VerificationDialog({ onClose }: { onClose: () => void }) {
  const { data, isError, refetch } = useQuery(verificationQuery);
  return (
    <Dialog title={t('Verification')} onClose={onClose}>
      {data && <VerificationSteps {...data} />}
      {!data && (isError ? <Failure retry={refetch}>{t('Failed to load')}</Failure> : <Loading />)}
      <DialogActions>
        <Button variant="ghost" onClick={onClose}>
          {t('Close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
