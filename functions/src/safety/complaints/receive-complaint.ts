import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { mailboxHash } from '../../members/auth/address-bans';
import { networkHash } from '../../platform/http/client-ip';
import { route } from '../../platform/http/route';
import { derivedId, keyedHash, sha256 } from '../../platform/ids';
import { inTurn } from '../../platform/in-turn';
import { queueMail } from '../../platform/mail/mail-queue';
import { fitsInHour } from '../../platform/request-counts';
import { passSharedLimits, type SharedQuota } from '../../platform/shared-limits';
import { transact } from '../../platform/transact';
import { isUrgent } from '../../shared/complaints';
import { chooseLanguage } from '../../shared/i18n/languages';
import { RATES } from '../../shared/limits';
import type { Proof } from '../../shared/schemas/proof';
import { readDangerAlert } from '../moderation/staff-alerts';
import { addToDailyTotals, factsOfComplaint } from '../moderation/transparency/daily-totals';
import { complaintRef, complaints } from './complaint-store';
import { reminderFor } from './deadline-reminder';
import { findNamedStaff } from './named-staff';
import { readOperatorAlert } from './operator-alert';

/**
 * Says whether the sender is to get a receipt. Nobody has proved that the address is theirs, so no
 * proof of work buys one past the mailbox's limit or the site's.
 */
async function passLimits(
  { email, urgent, fingerprint }: { email: string | null; urgent: boolean; fingerprint: string },
  proof: Proof | undefined,
  ip: string | null,
  now: Date,
): Promise<boolean> {
  const quotas: SharedQuota[] = [{ key: 'complaintsPerIp', subject: networkHash(ip) }];
  if (email) quotas.unshift({ key: 'complaintsPerAddress', subject: mailboxHash(email) });
  const purpose = urgent ? 'urgent notices' : 'notices';
  const site = RATES.complaintsOverall;
  const usedUp = await passSharedLimits(
    { purpose, request: fingerprint, proof, quotas, site },
    now,
  );
  if (!email || usedUp.includes('complaintsPerAddress')) return false;
  return fitsInHour(`receipts of ${purpose}`, site.max, now);
}

/**
 * Copies that come at once meet at one id, so a complaint locks only its own document. A query's lock
 * would make it wait for all the others of a flood.
 */
async function findPlace(transaction: Transaction, fingerprint: string) {
  for (let closed = 0; ; closed++) {
    const id = derivedId(keyedHash(`notice ${fingerprint} ${closed}`));
    const held = (await transaction.get(complaintRef(id))).data();
    if (!held || held.fingerprint === fingerprint) return { id, isRepeated: held !== undefined };
  }
}

export const receiveComplaint = route(
  'POST /v1/complaints',
  async ({ body, ip, language: asked, now }) => {
    const { kind, location, explanation, name = null, email = null } = body;
    const sent = { kind, location, explanation, name, email };
    const fingerprint = sha256(JSON.stringify(sent));
    const urgent = isUrgent(kind);
    const language = chooseLanguage([asked]);

    const [earlier] = (await complaints.where('fingerprint', '==', fingerprint).get()).docs;
    if (earlier) return { id: earlier.data().id };
    const getsReceipt = await passLimits({ email, urgent, fingerprint }, body.proof, ip, now);
    const named_ids = await findNamedStaff(sent);
    const created_at = Timestamp.fromDate(now);

    async function store(transaction: Transaction) {
      const { id: newId, isRepeated } = await findPlace(transaction, fingerprint);
      if (isRepeated) return newId;
      const alertOperator = await readOperatorAlert(transaction, now);
      const alertStaff = urgent ? await readDangerAlert(transaction, now) : undefined;
      transaction.create(complaintRef(newId), {
        id: newId,
        ...sent,
        urgent,
        language,
        fingerprint,
        answer: null,
        named_ids,
        remind_at: reminderFor({ kind, created_at }),
        created_at,
        closed_at: null,
        expires_at: null,
      });
      addToDailyTotals(transaction, factsOfComplaint(created_at));
      alertOperator();
      alertStaff?.();
      if (email && getsReceipt)
        queueMail(
          transaction,
          { kind: 'complaint_received', email, language, complaint_id: newId },
          now,
        );
      return newId;
    }
    return { id: await inTurn('notices', () => transact(store)) };
  },
);
