import { deleting, type MemberData } from '../../platform/data-declaration';
import { codesOf, inviteView } from './invite-codes';

export const admissionData: MemberData = {
  collections: ['inviteCodes'],
  async export({ id }) {
    const [own] = (await codesOf(id).get()).docs;
    return { invitation: own ? inviteView(own.id, own.data()) : null };
  },
  erase: { withAccount: { atOnce: deleting(({ id }) => [codesOf(id)]) } },
};
