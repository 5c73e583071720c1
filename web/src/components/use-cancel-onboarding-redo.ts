import { useMutation } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { onboardingQuery, queryClient } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { memberKey, writeStored } from '@/lib/storage';

/** Where the browser keeps the wizard's unsaved answers. */
export const WIZARD_DRAFT = 'wizard';

/** Ends a repeat of the wizard. `leave` runs before the screens learn that it has ended. */
export function useCancelOnboardingRedo(leave?: () => Promise<void>) {
  const { id } = useMe();
  return useMutation({
    mutationFn: () => api('DELETE /v1/onboarding/reset'),
    async onSuccess(state) {
      await leave?.();
      writeStored(memberKey(id, WIZARD_DRAFT), null);
      queryClient.setQueryData(onboardingQuery.queryKey, state);
    },
  });
}
