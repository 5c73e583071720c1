// Hosting sends the same headers on the emulators as in production, so a page's header cannot name
// the hosts that it may reach. It has the rest of the policy, and the page carries the whole in a
// <meta>. A browser enforces both.
import firebaseJson from '../firebase.json';

/** The sources of each directive. */
export type Sources = Record<string, string[]>;

export function parsePolicy(policy: string): Sources {
  const directives = policy.split(';').map((directive) => directive.trim().split(/\s+/));
  return Object.fromEntries(directives.map(([name = '', ...sources]) => [name, sources]));
}

/** The policy in firebase.json that names the hosts. Workers, which have no <meta>, get it as a header. */
export function wholePolicy(): Sources {
  const policy = firebaseJson.hosting.headers
    .flatMap((rule) => rule.headers)
    .findLast(({ key }) => key === 'Content-Security-Policy');
  if (!policy) throw new Error('firebase.json has no Content-Security-Policy.');
  return parsePolicy(policy.value);
}

const CHARSET = /<meta charset="utf-8" ?\/>/i;

export function withPolicy(html: string, alsoAllow: Sources): string {
  if (!CHARSET.test(html))
    throw new Error('A page has no <meta charset> for its policy to follow.');
  const policy = Object.entries(wholePolicy())
    // It counts only in a header, and a browser complains of it here.
    .filter(([name]) => name !== 'frame-ancestors')
    .map(([name, sources]) => [name, ...sources, ...(alsoAllow[name] ?? [])].join(' '))
    .join('; ');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return html.replace(CHARSET, (charset) => charset + meta);
}
