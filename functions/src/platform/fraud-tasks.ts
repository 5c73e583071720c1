// A scammer can have reached more people than one transaction can warn. So whatever changes who should
// be warned about a member commits with a task, which is worked on until it has gone through once.
import { collection, type Writer } from './firebase';
import { randomId } from './ids';

export interface FraudTask {
  member_id: number;
  /** Lets a run tell that the task has been queued again since it began. */
  nonce: number;
}

export const fraudTasks = collection<FraudTask>('fraudWarningTasks');
export const fraudTaskRef = (memberId: number) => fraudTasks.doc(String(memberId));

export function queueFraudTask(transaction: Writer, member_id: number): void {
  transaction.set(fraudTaskRef(member_id), { member_id, nonce: randomId() }, { merge: true });
}
