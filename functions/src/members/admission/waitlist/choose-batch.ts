export interface Candidate {
  id: number;
  /** Those of one gender who seek the same. Groups take turns, so that none fills a batch alone. */
  group: string;
  /** How many members who are in already they would meet. */
  members: number;
  /** The other candidates whom they would meet. It holds both ways. */
  fits: number[];
}

/** Without those who would lack people even if everyone else came too. */
function withEnough(candidates: Candidate[], toMeet: number): Candidate[] {
  const ids = new Set(candidates.map(({ id }) => id));
  const kept = candidates.filter(
    ({ members, fits }) => members + fits.filter((id) => ids.has(id)).length >= toMeet,
  );
  return kept.length === candidates.length ? kept : withEnough(kept, toMeet);
}

function inTurns(candidates: Candidate[]): Candidate[] {
  const seen = new Map<string, number>();
  return candidates
    .map((candidate) => {
      const turn = (seen.get(candidate.group) ?? 0) + 1;
      seen.set(candidate.group, turn);
      return { candidate, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ candidate }) => candidate);
}

/**
 * At most `size` of the candidates, who come longest waiting first, such that each has `toMeet`
 * people among the members and the batch. It is greedy: a larger such batch may exist.
 */
export function chooseBatch(candidates: Candidate[], size: number, toMeet: number): number[] {
  const queue = inTurns(withEnough(candidates, toMeet));
  const fitsOf = new Map(queue.map(({ id, fits }) => [id, new Set(fits)]));
  const doFit = (a: Candidate, b: Candidate) => fitsOf.get(a.id)!.has(b.id);

  /** The batch with this candidate and the people whom they need, unless that is too many. */
  function grown(batch: Set<Candidate>, first: Candidate): Set<Candidate> | undefined {
    const next = new Set(batch).add(first);
    const added = [first];
    for (const needy of added) {
      const met = [...next].filter((other) => doFit(needy, other)).length;
      const lacking = Math.max(0, toMeet - needy.members - met);
      if (next.size + lacking > size) return undefined;
      for (const other of queue
        .filter((each) => !next.has(each) && doFit(needy, each))
        .slice(0, lacking)) {
        next.add(other);
        added.push(other);
      }
    }
    return next;
  }

  let batch = new Set<Candidate>();
  for (const candidate of queue) {
    if (batch.size < size && !batch.has(candidate)) batch = grown(batch, candidate) ?? batch;
  }
  return [...batch].map(({ id }) => id);
}
