import { t } from '@shared/i18n/translate';
import { api } from '@/lib/api';
import { onboardingQuery, queryClient } from '@/lib/queries';
import { ConfirmDialog } from './ui/confirm-dialog';

export function RedoOnboardingDialog({
  onRestarted,
  onClose,
}: {
  onRestarted: () => unknown;
  onClose: () => void;
}) {
  async function restart() {
    queryClient.setQueryData(onboardingQuery.queryKey, await api('POST /v1/onboarding/reset'));
    await onRestarted();
  }
  return (
    <ConfirmDialog
      title={t('Go through the steps again?')}
      confirmLabel={t('Start again')}
      onConfirm={restart}
      onClose={onClose}
    >
      {t(
        'Your answers and photos stay until you change them, and you keep your matches and chats.',
      )}
    </ConfirmDialog>
  );
}
