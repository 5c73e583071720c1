import { api } from '../api';
import { canHaveWorker, registerWorker } from './register-worker';

export type PushState = 'on' | 'off' | 'blocked' | 'needs-install' | 'unsupported';

const SIGN_OUT_WAIT_MS = 2000;

const isSupported = () => canHaveWorker() && 'PushManager' in window && 'Notification' in window;

/** Only iOS has this property, and it gives push only to a site on the Home Screen. */
const isIosBrowserTab = () =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

async function currentSubscription(): Promise<PushSubscription | null> {
  if (!isSupported()) return null;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

function toBase64Url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Subscribes if need be, with the server's present key, and tells the server. */
async function subscribe(): Promise<void> {
  const [{ public_key }] = await Promise.all([api('GET /v1/push/key'), registerWorker()]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const earlier = await pushManager.getSubscription();
  if (earlier && toBase64Url(earlier.options.applicationServerKey) !== public_key) {
    await earlier.unsubscribe();
  }
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: public_key,
  });
  const keys = {
    p256dh: toBase64Url(subscription.getKey('p256dh')),
    auth: toBase64Url(subscription.getKey('auth')),
  };
  await api('PUT /v1/push/subscription', { body: { endpoint: subscription.endpoint, keys } });
}

/** Also renews a subscription, which the browser may have replaced or the server dropped. */
export async function checkPush(): Promise<PushState> {
  if (!isSupported()) return isIosBrowserTab() ? 'needs-install' : 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  if (!(await currentSubscription())) return 'off';
  await subscribe();
  return 'on';
}

export async function turnPushOn(): Promise<PushState> {
  // First, because Safari asks only while the tap is being handled.
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') return permission === 'denied' ? 'blocked' : 'off';
  try {
    await subscribe();
  } catch (error) {
    await dropSubscription();
    throw error;
  }
  return 'on';
}

/** Ends the subscription at the push service, which tells the server at its next push. */
async function dropSubscription(): Promise<void> {
  await (await currentSubscription())?.unsubscribe();
}

export async function turnPushOff(): Promise<PushState> {
  const subscription = await currentSubscription();
  if (subscription) {
    await subscription.unsubscribe();
    // The pushes have stopped whether or not the server hears of it now.
    const query = { endpoint: subscription.endpoint };
    await api('DELETE /v1/push/subscription', { query }).catch(() => undefined);
  }
  return 'off';
}

/** Whoever uses this browser next must not see the member's notifications. Never fails or hangs. */
export async function leavePush({ tellServer }: { tellServer: boolean }): Promise<void> {
  await Promise.race([
    (tellServer ? turnPushOff() : dropSubscription()).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS)),
  ]);
}
