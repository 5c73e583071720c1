import { deleting, type MemberData } from '../../../platform/data-declaration';
import { loadPasskeys, passkeysRef, passkeyView } from './passkey-store';

export const passkeyData: MemberData = {
  collections: ['passkeys'],
  export: async ({ id }) => ({ passkeys: (await loadPasskeys(id)).map(passkeyView) }),
  erase: { withAccount: { atOnce: deleting(({ id }) => [passkeysRef(id)]) } },
};
