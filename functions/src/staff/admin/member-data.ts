import type { MemberData } from '../../platform/data-declaration';

export const adminData: MemberData = {
  collections: ['activityDays'],
  export: 'Daily totals name nobody.',
  erase: 'Daily totals name nobody.',
};
