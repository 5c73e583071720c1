import type { MemberData } from '../../platform/data-declaration';

export const auditData: MemberData = {
  collections: ['auditLog'],
  export: 'Moderation exports what a member may see of it, which depends on open cases.',
  erase: 'It is the record of what staff did.',
};
