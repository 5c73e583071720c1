import { addPasskey, creationOptions, listPasskeys, removePasskey } from './own-passkeys';
import { requestOptions, signInWithPasskey } from './sign-in';

export const passkeyRoutes = [
  listPasskeys,
  creationOptions,
  addPasskey,
  removePasskey,
  requestOptions,
  signInWithPasskey,
];
