import { addDevice, removeDevice } from '../../members/settings/push-devices';
import { route } from '../../platform/http/route';
import { unsubscribe } from './mail/unsubscribe';
import { vapidPublicKey } from './push/vapid';

export const notificationRoutes = [
  route('GET /v1/push/key', () => ({ public_key: vapidPublicKey() })),

  route('PUT /v1/push/subscription', async ({ caller, body, now }) => {
    await addDevice(caller.id, body, now);
    return { ok: true };
  }),

  route('DELETE /v1/push/subscription', async ({ caller, query }) => {
    await removeDevice(caller.id, query.endpoint);
    return { ok: true };
  }),

  route('POST /v1/mail/unsubscribe', async ({ query }) => {
    await unsubscribe(query.token);
    return { ok: true };
  }),
];
