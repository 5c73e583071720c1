import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { msg, t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Switch } from '@/components/ui/switch';
import { messageOf } from '@/lib/api-error';
import { checkPush, type PushState, turnPushOff, turnPushOn } from '@/lib/pwa/push';
import { useMe } from '@/lib/session/session';

const HINTS: Record<PushState, string> = {
  off: msg(
    'Get notified about likes, matches and messages while {site} is closed. Notifications never show what someone wrote.',
  ),
  on: msg('On until you sign out on this device. Notifications never show what someone wrote.'),
  blocked: msg(
    'Blocked for this site. Allow notifications in your browser’s settings, then come back.',
  ),
  'needs-install': msg(
    'On an iPhone or iPad, tap Share, then Add to Home Screen, and open {site} from there.',
  ),
  unsupported: msg('This browser cannot receive notifications.'),
};

const queryKey = ['push-state'];

export function PushSwitch() {
  const { impersonated } = useMe();
  const queryClient = useQueryClient();
  // A block is checked again on coming back to the tab, as from the browser's settings.
  const check = useQuery({
    queryKey,
    queryFn: checkPush,
    enabled: !impersonated,
    staleTime: 0,
    refetchOnWindowFocus: ({ state }) => state.data === 'blocked',
  });
  const change = useMutation({
    mutationFn: (on: boolean) => (on ? turnPushOn() : turnPushOff()),
    onSuccess: (state) => queryClient.setQueryData(queryKey, state),
  });
  const state = check.data ?? 'off';
  const isBusy = check.isPending || change.isPending;
  const error = change.error ?? check.error;

  return (
    <>
      <Switch
        label={t('Notifications on this device')}
        hint={
          impersonated
            ? t('Not available while you are signed in as someone else.')
            : t(HINTS[state])
        }
        checked={change.isPending ? change.variables : state === 'on'}
        disabled={check.isPending || (state !== 'on' && state !== 'off')}
        onChange={(on) => !isBusy && change.mutate(on)}
      />
      {error && (
        <Banner>{messageOf(error, t('Notifications could not be set up in this browser.'))}</Banner>
      )}
    </>
  );
}
