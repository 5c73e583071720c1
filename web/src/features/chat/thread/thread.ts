import type { Message } from '@shared/api/messages';

/** By `seq`. Of two copies the later wins, and one that keeps its identity is not drawn again. */
export function mergeMessages(known: readonly Message[], incoming: readonly Message[]): Message[] {
  const bySeq = new Map(known.map((message) => [message.seq, message]));
  for (const message of incoming) {
    const held = bySeq.get(message.seq);
    if (!held || message.revision > held.revision) bySeq.set(message.seq, message);
  }
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** The unbroken run that ends with the newest. An old message may be known for a quote or a reaction. */
export function newestRun(known: readonly Message[]): Message[] {
  const afterGap = known.findLastIndex(
    (message, index) => index > 0 && known[index - 1]?.seq !== message.seq - 1,
  );
  return known.slice(Math.max(afterGap, 0));
}
