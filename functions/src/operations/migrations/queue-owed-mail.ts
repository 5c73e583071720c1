// Before format 4, each kind of mail kept its own marker until it had gone. Each marker becomes a queued
// mail in the commit that removes it, so that an interrupted run loses and doubles none.
import { type DocumentData, FieldValue, type Transaction } from 'firebase-admin/firestore';
import { accountRef } from '../../members/auth/accounts';
import type { AddressLink } from '../../members/auth/address-change/address-links';
import { clock } from '../../platform/clock';
import { db } from '../../platform/firebase';
import { type Mail, queueMail } from '../../platform/mail/mail-queue';
import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';
import type { Complaint } from '../../safety/complaints/complaint-store';
import { readOperatorAlert } from '../../safety/complaints/operator-alert';
import type { Flag } from '../../safety/moderation/flags/flag-store';
import { readDangerAlert } from '../../safety/moderation/staff-alerts';

/** `owed` gives the mail that a marked document stands for. Without a field, the document is the marker. */
async function convert(
  collection: string,
  field: string | null,
  owed: (stored: DocumentData, id: string) => Mail | undefined,
): Promise<void> {
  for await (const page of readInPages(db.collection(collection))) {
    for (const found of page.filter((each) => field === null || each.get(field) !== undefined)) {
      const mail = owed(found.data(), found.id);
      const hasLeft =
        mail && 'member_id' in mail && !(await accountRef(mail.member_id).get()).exists;
      const batch = db.batch();
      if (mail && !hasLeft) queueMail(batch, mail, clock.now());
      if (field === null) batch.delete(found.ref);
      else batch.update(found.ref, field, FieldValue.delete());
      await batch.commit();
    }
  }
}

function convertAlert(
  name: string,
  read: (transaction: Transaction, now: Date) => Promise<() => void>,
) {
  const ref = db.doc(`meta/${name}`);
  return transact(async (transaction) => {
    const stored = (await transaction.get(ref)).data();
    if (stored?.waiting === undefined) return;
    const queue = stored.waiting ? await read(transaction, clock.now()) : undefined;
    transaction.update(ref, { waiting: FieldValue.delete() });
    queue?.();
  });
}

export async function queueOwedMail(): Promise<void> {
  await convert('welcomes', null, (_, id) => ({ kind: 'admitted', member_id: Number(id) }));
  await convert('flags', 'untold', (stored) => {
    const { reporter_id, outcome } = stored as Flag;
    return reporter_id && outcome
      ? { kind: 'report_decided', member_id: reporter_id, outcome }
      : undefined;
  });
  await convert('complaints', 'untold', (stored) => {
    const { id, email, language, answer, untold } = stored as Complaint & { untold: boolean };
    const kind = answer === null ? 'complaint_received' : 'complaint_answered';
    return untold && email ? { kind, email, language, complaint_id: id } : undefined;
  });
  await convert('addressLinks', 'unmailed_token', (stored) => {
    const { member_id, to, unmailed_token } = stored as AddressLink & { unmailed_token: string };
    return { kind: 'address_changed', member_id, email: to, token: unmailed_token };
  });
  await convertAlert('danger', readDangerAlert);
  await convertAlert('complaints', readOperatorAlert);
}
