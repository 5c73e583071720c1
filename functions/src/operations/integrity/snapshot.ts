import type { Query, QueryDocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';

export interface Findings {
  checked: number;
  /** Ids only, never a member's text. */
  problems: string[];
}

const PAGE_SIZE = 50;

/**
 * Inspects each document of a query inside a read-only transaction. That sees one moment and takes
 * no locks, so the check can run on a live site. Read the document again through the transaction.
 */
export async function inspectEach<T>(
  query: Query<T>,
  inspect: (found: QueryDocumentSnapshot<T>, transaction: Transaction) => Promise<string[]>,
): Promise<Findings> {
  const findings: Findings = { checked: 0, problems: [] };
  for await (const page of readInPages(query, PAGE_SIZE)) {
    const problems = await Promise.all(
      page.map((found) =>
        db.runTransaction((transaction) => inspect(found, transaction), { readOnly: true }),
      ),
    );
    findings.checked += page.length;
    findings.problems.push(...problems.flat());
  }
  return findings;
}

/** The problems that are present, each prefixed with its subject. */
export function problemsOf(subject: string, candidates: Record<string, boolean>): string[] {
  return Object.entries(candidates).flatMap(([problem, isPresent]) =>
    isPresent ? `${subject}: ${problem}` : [],
  );
}
