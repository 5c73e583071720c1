import { msg } from './i18n/translate';
import { EMAIL_LENGTH } from './limits';

/** Room for a long name before the address. Patterns never see more. */
const PASTED_LENGTH = 4 * EMAIL_LENGTH;

export const SEVERAL_ADDRESSES = msg('Enter one email address at a time.');

/** The URL parser has the rules for international names, but would also read a path or a port. */
function asciiDomain(domain: string): string {
  if (/^[ -~]*$/.test(domain) || /[\s/\\?#:%]/.test(domain)) return domain;
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return domain;
  }
}

/** Unlike `decodeURIComponent`, it never throws. A plus sign is no space here. */
const unescaped = (text: string) =>
  new URLSearchParams(`to=${text.replace(/[+&]/g, encodeURIComponent)}`).get('to') ?? '';

/** The address alone, from what is pasted out of a mail program, a web page or a chat. */
export function normalizeEmail(pasted: string): string {
  if (pasted.length > PASTED_LENGTH) return pasted.trim();
  const text = pasted
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .replace(/[,;.。]$/, '')
    .replace(/ \([^()@]*\)$/, '')
    .toLowerCase();
  // The name may be the address again, as Outlook writes it, but not another address.
  const [, name = '', named] = /^([^<>[\]]*)[<[]([^<>[\]]*)[>\]]$/.exec(text) ?? [];
  const bare = (named ?? text)
    .trim()
    .replace(/^["'“‘„«「(](.*)["'”’“»」)]$/, '$1')
    .replace(/^mailto:([^?]*)(?:\?.*)?$/, (_, to: string) => unescaped(to).trim().toLowerCase());
  if (name.replace(bare, '').includes('@')) return text;
  const at = bare.lastIndexOf('@') + 1;
  return at === 0 ? bare : bare.slice(0, at) + asciiDomain(bare.slice(at));
}

export const hasSeveralAddresses = (text: string) =>
  normalizeEmail(text)
    .split(/[\s,;]/)
    .filter((part) => part.includes('@')).length > 1;

/** The sign-in form's check: text, an at sign, text, a dot, text, and no spaces. */
export function looksLikeEmail(text: string): boolean {
  const address = normalizeEmail(text);
  return address.length <= EMAIL_LENGTH && /^[^\s@]+@[^\s@][^\s.@]*\.[^\s@]+$/.test(address);
}

/** Enough for the owner to recognise, and little use to anyone else who holds the link. */
export function maskEmail(email: string): string {
  // Not `characters`, whose file would then count against the landing page's script budget.
  const [first] = new Intl.Segmenter().segment(email);
  return `${first?.segment ?? ''}•••${email.slice(email.lastIndexOf('@'))}`;
}
