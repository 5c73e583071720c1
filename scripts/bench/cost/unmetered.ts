// What the emulator cannot meter, counted from web/src and firestore.rules. A listener pays for each
// document that it is sent, or for one if there is none, and each time for those that the rules look up.
import { TRUSTED_FOR_MS } from '../../../functions/src/platform/rollback';
import { RECORDED_EVERY_MS } from '../../../functions/src/platform/schedule-runs';
import { DAY_MS, TYPING_MARKERS } from '../../../functions/src/shared/limits';
import { ANNOUNCE_EVERY_MS } from '../../../web/src/features/chat/typing';
import { DAY } from './day';
import type { Cost } from './ledger';

/** The reader's access document, and below a match also the match. */
const LOOKUPS = { inbox: 1, match: 2 };

const heard = (under: keyof typeof LOOKUPS, documents = 1) => documents + LOOKUPS[under];
const reading = (reads: number): Cost => ({ reads, writes: 0 });

export const UNMETERED = {
  /** The access document, the standing, the inbox and the unread chats. */
  pageLoad: reading(4 * heard('inbox')),
  inboxChange: reading(heard('inbox')),
  /** The list of chats, those with a date, the partner's typing marker and the first page of messages. */
  openChat: (chats: number, messages: number) =>
    reading(heard('inbox', chats) + heard('inbox') + heard('match') + heard('match', messages)),
  /** Sending changes both conversations, and so does a receipt. */
  message: reading(2 * heard('inbox')),
  /** Only a step of the day's count looks up the match and the count, after a marker has been refused. */
  typingMarker: {
    reads: LOOKUPS.inbox + heard('inbox') + (LOOKUPS.match + 1) / TYPING_MARKERS.perStep,
    writes: 1 + 1 / TYPING_MARKERS.perStep,
  },
  expiry: { reads: 0, writes: 1 },
};

/** A schedule reads the heartbeat and records its run only every few minutes, so a repeated run shows neither. */
export const betweenRuns = (runsADay: number): Cost => ({
  reads: Math.min(runsADay, DAY_MS / TRUSTED_FOR_MS),
  writes: Math.min(runsADay, DAY_MS / RECORDED_EVERY_MS),
});

export const MARKERS_PER_MESSAGE = Math.ceil(DAY.typingMs / ANNOUNCE_EVERY_MS);
