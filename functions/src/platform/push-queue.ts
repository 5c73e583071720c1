import { Timestamp } from 'firebase-admin/firestore';
import { collection, type Writer } from './firebase';
import { transact } from './transact';

/** Longer than an attempt can take. */
const CLAIM_MS = 60_000;

export const NEWS_KINDS = ['match', 'message'] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

/** A push that was held back stands for all the messages from `since` to `at`. */
type ChatPush = { kind: NewsKind; match_id: number; since?: Timestamp };
type News = { member_id: number; at: Timestamp } & (ChatPush | { kind: 'likes' });

export type QueuedPush = News & {
  claimed_until: Timestamp | null;
  /** The devices that an earlier attempt has dealt with. */
  settled: string[];
};

export const PUSH_QUEUE = 'pushQueue';
export const pushQueue = collection<QueuedPush>(PUSH_QUEUE);
export const pushesFor = (memberId: number) => pushQueue.where('member_id', '==', memberId);

/** Only writes. The new document sets off the function that delivers it. */
export function queuePush(transaction: Writer, news: News): void {
  transaction.create(pushQueue.doc(), { ...news, claimed_until: null, settled: [] });
}

/** A trigger can fire twice and the job can come at the same time, but only one gets the push. */
export function claimPush(id: string, now: Date): Promise<QueuedPush | undefined> {
  const ref = pushQueue.doc(id);
  return transact(async (transaction) => {
    const push = (await transaction.get(ref)).data();
    if (!push || (push.claimed_until?.toMillis() ?? 0) > now.getTime()) return undefined;
    transaction.update(ref, { claimed_until: Timestamp.fromMillis(now.getTime() + CLAIM_MS) });
    return push;
  });
}
