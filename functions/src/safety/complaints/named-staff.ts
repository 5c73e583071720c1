// A complaint is free text. Whoever on the staff it seems to name is kept from it, so this errs towards a match.
import { accountRef } from '../../members/auth/accounts';
import { mailboxHash } from '../../members/auth/address-bans';
import { profileRef } from '../../members/profiles/profile-store';
import { accessDocuments } from '../../platform/access';
import { db, readAll } from '../../platform/firebase';
import { searchKey } from '../../platform/search-key';
import { normalizeEmail } from '../../shared/email';
import { hasRank, ROLES } from '../../shared/roles';
import type { Complaint } from './complaint-store';

type Words = Pick<Complaint, 'location' | 'explanation'>;

export interface Identity {
  id: number;
  mailbox: string | undefined;
  name: string | null;
}

export async function loadIdentity(id: number): Promise<Identity> {
  const [account, profile] = await readAll(db, [accountRef(id), profileRef(id)]);
  const name = profile?.answers.display_name ?? null;
  return { id, mailbox: account && mailboxHash(account.email), name };
}

const wordsOf = (text: string) => searchKey(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The whole name, or a part of it of three letters or more. A script without capitals may have no spaces either. */
function hasName(text: string, name: string): boolean {
  const parts = wordsOf(name);
  const written = ` ${wordsOf(text).join(' ')} `;
  return [parts.join(' '), ...parts.filter(({ length }) => length >= 3)].some(
    (part) => part !== '' && new RegExp(`(?<!\\p{Lu})${part}S?(?!\\p{Lu})`, 'u').test(written),
  );
}

const mailboxesIn = (text: string) =>
  text
    .split(/[\s<>()[\],;:"“”‘’«»!?]+/)
    .filter((word) => word.includes('@'))
    .map((word) => mailboxHash(normalizeEmail(word.replace(/^'|['.]{1,4}$/g, ''))));

/** By their id, which every link to a profile or a photo holds, by their address or by their name. */
export function names({ location, explanation }: Words, { id, mailbox, name }: Identity): boolean {
  const text = `${location}\n${explanation}`;
  return (
    text.includes(String(id)) ||
    (mailbox !== undefined && mailboxesIn(text).includes(mailbox)) ||
    (name !== null && hasName(text, name))
  );
}

export async function findNamedStaff(words: Words): Promise<number[]> {
  const roles = ROLES.filter((role) => hasRank(role, 'moderator'));
  const { docs } = await accessDocuments.where('role', 'in', roles).get();
  const staff = await Promise.all(docs.map(({ id }) => loadIdentity(Number(id))));
  return staff.filter((each) => names(words, each)).map(({ id }) => id);
}
