import { mailNews } from '../../../src/delivery/notifications/mail/mail-news';
import { mailAt, runAndSend } from '../../support/mail';
import { type Member, onboard } from '../../support/members';

export const MINUTE_MS = 60_000;

export const runMailIn = (minutes: number) =>
  runAndSend(mailNews, new Date(Date.now() + minutes * MINUTE_MS));

export const say = (from: Member, matchId: number, content = 'Meet me at the lighthouse') =>
  from.ok(`POST /v1/messages/${matchId}`, { content });

export const read = (member: Member, matchId: number) =>
  member.ok(`POST /v1/messages/${matchId}/read`);

export const choose = (member: Member, settings: object) =>
  member.ok('PUT /v1/account/settings', settings);

/** A new match for a member, who liked first. */
export async function matchWith(member: Member, display_name: string) {
  const partner = await onboard({ display_name, gender: 'Man' });
  await member.ok(`POST /v1/matches/${partner.id}/like?like=true`);
  const { match_id } = await partner.ok(`POST /v1/matches/${member.id}/like?like=true`);
  return { partner, matchId: match_id as number };
}

/** The mail about matches and messages, oldest first. */
export async function newsMail({ email }: Member) {
  return (await mailAt(email)).filter(({ subject }) => subject.startsWith('You have'));
}

export const subjects = async (member: Member) =>
  (await newsMail(member)).map(({ subject }) => subject);
