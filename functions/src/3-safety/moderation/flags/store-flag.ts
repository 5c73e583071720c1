import { logError } from '../../../platform/log';
import { transact } from '../../../platform/transact';
import { collectEvidence, type Exhibits } from './collect-evidence';
import { deleteEvidence } from './evidence-store';
import { type FlagDraft, flagRef, raiseFlag } from './flag-store';

/** Files are copied before the transaction, so they go again when no flag has come of them. */
export async function storeFlag(draft: FlagDraft, exhibits: Exhibits, now: Date) {
  try {
    const evidence = await collectEvidence(draft.id, exhibits, now);
    return await transact((transaction) => raiseFlag(transaction, draft, evidence, now));
  } finally {
    await discardUnusedEvidence(draft.id).catch((error: unknown) => {
      logError('unused evidence could not be deleted', error, { flag: draft.id });
    });
  }
}

async function discardUnusedEvidence(flagId: number): Promise<void> {
  if (!(await flagRef(flagId).get()).exists) await deleteEvidence(flagId);
}
