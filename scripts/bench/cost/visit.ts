// One member's visit, with the calls that the site makes for it.
import { randomUUID } from 'node:crypto';
import type { Reply } from '../../../functions/src/shared/api/contract';
import type { Message } from '../../../functions/src/shared/api/messages';
import { call, type Request } from '../shared/members';
import { runTriggers } from './background';
import { CHATS, EARLIER_MESSAGES, type Member, type Visitor } from './community';
import { DAY } from './day';
import type { Ledger } from './ledger';
import { MARKERS_PER_MESSAGE, UNMETERED } from './unmetered';

const HOME = [
  '/auth/whoami',
  '/onboarding/state',
  '/profiles/me',
  '/account/settings',
  '/mod/status',
  '/matches/likers',
  '/matches/liked?limit=3',
  '/messages?limit=20',
  '/matches/new',
  '/introductions',
  '/events',
  '/dates',
  '/announcements',
  '/stats/community',
];
const PROBES = [
  '/matches/liked?outside_filters=1&limit=1',
  '/matches/search?status=passed&limit=1',
];

export class Visit {
  constructor(
    private readonly origin: string,
    private readonly ledger: Ledger,
    private readonly visitor: Visitor,
    /** Lets time pass after each message. Without it, the chat is one live exchange. */
    private readonly pause?: () => void,
  ) {}

  async loadHome(): Promise<void> {
    for (const path of HOME) await this.get('Calls to load Home', path);
    this.ledger.count('Listeners on a page load', UNMETERED.pageLoad);
  }

  async editProfile(): Promise<void> {
    for (let asked = 0; asked < DAY.counts; asked++)
      await this.get('Counts', `/search/${asked % 2 ? 'impact' : 'count'}?age_max=${50 + asked}`);
    const body = { age_max: 60 };
    await this.send('Profile edits', { method: 'PUT', path: '/profiles/me', body });
  }

  /** Likers come first in the feed. The likes that make no match are spread over the other cards. */
  async browse(): Promise<void> {
    for (let asked = 0; asked < DAY.probes; asked++)
      await this.get('Probes of the feed’s tabs', PROBES[asked % PROBES.length]!);
    const left = { cards: DAY.passes + DAY.likes, matches: DAY.matches };
    let openings = DAY.likes - DAY.matches;
    const path = `/matches/search?order=recommended&limit=${left.cards / DAY.feedPages}`;
    for (let page = 0; page < DAY.feedPages; page++) {
      const { items } = await this.get<Reply<'GET /v1/matches/search'>>('Feed pages', path);
      for (const { id, liked_me } of items) {
        const isLike = liked_me ? left.matches-- > 0 : openings * 2.5 >= left.cards;
        if (isLike && !liked_me) openings--;
        left.cards--;
        await this.decide(id, isLike, liked_me);
      }
    }
    if (left.cards !== 0 || openings !== 0) throw new Error('The feed did not last for the day.');
  }

  /** The two take turns, which costs as much as each sending all of a day's messages to another. */
  async chat(): Promise<void> {
    const { id, partner } = this.visitor.chat;
    for (const path of ['/messages?limit=30', `/messages/${id}/meta`])
      await this.get('Calls to open a chat', path);
    const chats = CHATS + DAY.matches;
    this.ledger.count('Listeners on opening a chat', UNMETERED.openChat(chats, EARLIER_MESSAGES));
    const path = `/messages/${id}`;
    let up_to_seq = 0;
    for (let sent = 0; sent < DAY.messages; sent++) {
      const [from, to] = sent % 2 ? [partner, this.visitor] : [this.visitor, partner];
      const body = { content: 'Hello', client_id: randomUUID(), up_to_seq, live: true };
      const request = { method: 'POST', path, body } as const;
      up_to_seq = (await this.send<Message>('Messages sent', request, from)).seq;
      this.ledger.count('Listeners for a message', UNMETERED.message);
      this.ledger.count('Typing markers', UNMETERED.typingMarker, MARKERS_PER_MESSAGE);
      // The first reaches someone who has not written yet, and nothing follows the last.
      if (this.pause || sent === 0 || sent === DAY.messages - 1)
        await this.markRead('Messages marked read', { up_to_seq }, to);
      await runTriggers(this.ledger);
      this.pause?.();
    }
    if (!this.pause) await this.markRead('Leaving a chat', { up_to_seq, left: true }, this.visitor);
  }

  private async markRead(action: string, body: { up_to_seq: number; left?: true }, by: Member) {
    const path = `/messages/${this.visitor.chat.id}/read`;
    await this.send(action, { method: 'POST', path, body }, by);
    const heard = body.left ? UNMETERED.inboxChange : UNMETERED.message;
    this.ledger.count('Listeners for marks and leaving', heard);
  }

  private async decide(id: number, isLike: boolean, isAnswer: boolean): Promise<void> {
    const action = isLike ? (isAnswer ? 'Likes that match' : 'Likes') : 'Passes';
    const request = { method: 'POST', path: `/matches/${id}/like?like=${isLike}` } as const;
    const { match_id } = await this.send<Reply<'POST /v1/matches/:id/like'>>(action, request);
    if (match_id)
      await this.send('New matches opened', { method: 'POST', path: `/messages/${match_id}/read` });
    if (!match_id) return;
    this.ledger.count('Listeners for a match', UNMETERED.inboxChange);
    await this.get('Reloads of the likers', '/matches/likers');
  }

  private get<T>(action: string, path: string): Promise<T> {
    return this.send(action, { method: 'GET', path });
  }

  private async send<T>(action: string, request: Request, { token }: Member = this.visitor) {
    let reply!: T;
    this.ledger.requests++;
    await this.ledger.meter(action, async () => {
      reply = await call<T>(this.origin, { ...request, token });
    });
    return reply;
  }
}
