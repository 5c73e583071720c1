import { uploadForm } from '../../support/images';
import { matchedPair, type Member } from '../../support/members';
import { origin } from '../../support/server';

export const DAY_MS = 86_400_000;

export async function newChat() {
  const pair = await matchedPair();
  const chat = `/v1/messages/${pair.matchId}`;
  const say = (member: Member, content: string, more = {}) =>
    member.ok(`POST ${chat}`, { content, ...more });
  return { ...pair, chat, say };
}

export function attachment(bytes: Buffer, fields: Record<string, string> = {}) {
  const form = uploadForm(bytes);
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** A file's address names the site, and the tests' server is elsewhere. */
export const fetchFile = (url: string, headers = {}) =>
  fetch(origin + url.slice(url.indexOf('/v1/')), { headers });

export const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();
export const plan = (more = {}) => ({
  starts_at: inDays(3),
  time_zone: 'Europe/London',
  place: 'The Lighthouse café',
  ...more,
});
