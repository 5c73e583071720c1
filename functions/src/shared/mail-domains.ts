import { normalizeEmail } from './email';
import { EMAIL_LENGTH } from './limits';

const DOMAIN = /^(?:[a-z\d_-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/;

/** The entries of a pasted list, without comments, bullets or the names before addresses. */
export function splitDomains(pasted: string): string[] {
  return pasted
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .split(/[\r\n]/)
    .map((line) => line.replace(/(?:^|\s)(?:#|\/\/).*/, ''))
    .flatMap((line) => line.replace(/"[^"@]*"\s*</g, '<').split(/[,;，；、،]/))
    .flatMap((part) => part.match(/<[^<>]*>/g) ?? part.split(/\s/))
    .filter((entry) => !/^(?:\d{0,4}[.)]|[-*•–[\]]?)$/.test(entry));
}

/**
 * The domain in the form that stored addresses have it, from a domain, an address, a pattern such as
 * `*.example.com`, or a link. Undefined if it is none of these.
 */
export function domainFrom(entry: string): string | undefined {
  if (entry.length > 4 * EMAIL_LENGTH) return undefined;
  const host = entry
    .normalize('NFKC')
    .replaceAll('[.]', '.')
    .replace(/^[<[("'“‘„«]+|[>\])"'”’“».。]{1,4}$/g, '')
    .replace(/^[a-z]+:\/\/([^/?#]*).*/i, '$1')
    .replace(/^.*@/, '')
    .replace(/[:/?].*/, '')
    .replace(/^\*?\./, '');
  const domain = normalizeEmail(`a@${host}`)
    .slice(2)
    .replace(/^www\.(?=.*\.)/, '');
  return domain.length < EMAIL_LENGTH && DOMAIN.test(domain) ? domain : undefined;
}

/** Whether a stored address is at one of these domains, or below one. */
export function isAtAny(email: string, domains: readonly string[]): boolean {
  const own = `.${email.slice(email.lastIndexOf('@') + 1)}`;
  return domains.some((domain) => own.endsWith(`.${domain}`));
}
