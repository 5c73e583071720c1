import { deleting, type MemberData } from '../../platform/data-declaration';
import { loadSettings, preferencesRef } from './preferences';
import { devicesOf } from './push-devices';

export const settingsData: MemberData = {
  collections: ['preferences', 'pushDevices'],
  export: async ({ id }) => ({ settings: await loadSettings(id) }),
  erase: { withAccount: { atOnce: deleting(({ id }) => [preferencesRef(id), devicesOf(id)]) } },
};
