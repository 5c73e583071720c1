import { Timestamp } from 'firebase-admin/firestore';
import {
  checksFor,
  type KeyedText,
  type Queued,
  type TextCheck,
} from '../../../platform/check-queue';
import { logError } from '../../../platform/log';
import { DAY_MS } from '../../../shared/limits';
import { ACCOUNTS_IN_A_WAVE, TEXT_HASH_KEPT_DAYS } from '../../../shared/moderation';
import { raiseSigns } from './raise-sign';
import { holdersIn, loadHolders, sightingRef } from './sightings';

const keptUntil = (now: Date) => Timestamp.fromMillis(now.getTime() + TEXT_HASH_KEPT_DAYS * DAY_MS);

/** Returns when the member first had the text. */
async function noteText(member_id: number, text: KeyedText, since: Timestamp, now: Date) {
  const { kind, key: group, sent = null } = text;
  const ref = sightingRef({ member_id, group });
  const [earlier] = holdersIn([await ref.get()], now);
  const use = { used_at: since, expires_at: keptUntil(now) };
  if (!earlier) await ref.set({ member_id, group, kind, since, media_ids: [], sent, ...use });
  else if (since.toMillis() > earlier.used_at.toMillis()) await ref.update(use);
  return earlier?.since ?? since;
}

async function checkTexts({ member_id, at, added, dropped }: Queued<TextCheck>, now: Date) {
  // An old text has no hash any more, and its writer must not look like a copier on undoing an edit.
  if (dropped)
    for (const text of dropped.texts) await noteText(member_id, text, dropped.since, now);
  for (const text of added) {
    // A text is judged when the member first has it, so its writer can go on using it whatever follows.
    if (!(await noteText(member_id, text, at, now)).isEqual(at)) continue;
    const holders = await loadHolders(text.key, now, [member_id]);
    if (holders.length >= ACCOUNTS_IN_A_WAVE)
      await raiseSigns(member_id, { holders, known: [] }, now);
  }
}

/** In the order of their commits. */
export async function runTextChecks(memberId: number, now: Date): Promise<void> {
  const { docs } = await checksFor(memberId).get();
  for (const queued of docs.sort((a, b) =>
    a.createTime.valueOf().localeCompare(b.createTime.valueOf()),
  )) {
    const check = queued.data();
    if (check.kind !== 'texts') continue;
    await checkTexts(check, now);
    await queued.ref.delete();
  }
}

/** For the request that has just queued one. It cannot fail that request. */
export const tryTextChecks = (memberId: number, now: Date) =>
  runTextChecks(memberId, now).catch((error: unknown) =>
    logError('a text could not be checked', error),
  );
