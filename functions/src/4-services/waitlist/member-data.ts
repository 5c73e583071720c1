import { deleting, type MemberData } from '../../platform/data-declaration';
import { welcomes } from './admit';

export const waitlistData: MemberData = {
  collections: ['welcomes'],
  export: 'It only says that a mail is about to be sent.',
  erase: { withAccount: { atOnce: deleting(({ id }) => [welcomes.doc(String(id))]) } },
};
