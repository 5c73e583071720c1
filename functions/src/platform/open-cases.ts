import { collection } from './firebase';

export const CASE_QUEUE = 'caseQueue';

/** Exists while a flag about the member is open. For the subjects that moderation builds on. */
export const openCaseRef = (memberId: number) =>
  collection<object>(CASE_QUEUE).doc(String(memberId));
