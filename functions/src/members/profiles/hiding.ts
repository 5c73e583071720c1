// Whom a member has chosen not to be shown to. An avoided address is never looked up: its key is
// compared with the viewer's own at each viewing, so nothing that the member does depends on
// whether it has an account.
import type { Profile } from './profile';

/** Few enough for a number, and enough that two mailboxes hardly ever share a key. */
export const MAILBOX_KEY_BYTES = 6;

/** The start of a mailbox's keyed hash. */
export const mailboxKey = (hash: string) => parseInt(hash.slice(0, 2 * MAILBOX_KEY_BYTES), 16);

export type Hider = Pick<Profile, 'only_show_to_liked' | 'avoided_keys'>;
type Viewer = Pick<Profile, 'mailbox_keys'>;

/** Whether the member has listed an address that the viewer has, or once had. It works one way. */
export const avoids = ({ avoided_keys }: Pick<Hider, 'avoided_keys'>, { mailbox_keys }: Viewer) =>
  mailbox_keys.some((key) => avoided_keys.includes(key));

/** Whether the viewer may see the member only once the member has liked them. */
export const hidesFrom = (member: Hider, viewer: Viewer) =>
  member.only_show_to_liked || avoids(member, viewer);
