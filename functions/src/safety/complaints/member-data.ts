import type { MemberData } from '../../platform/data-declaration';

export const complaintData: MemberData = {
  collections: ['complaints'],
  export:
    'A notice belongs to no account, and anyone may have typed its address. Its subject is never shown it.',
  erase: 'A notice must still be answered, and expires a year after that.',
};
