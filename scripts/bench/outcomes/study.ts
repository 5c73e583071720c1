// Reads the two files of a speed-dating study. docs/figures.md names their columns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { fieldErrors } from '../../../functions/src/shared/schemas/field-errors';
import { profilePatchSchema } from '../../../functions/src/shared/schemas/profile-patch';
import {
  flag,
  integer,
  line,
  omittable,
  oneOf,
} from '../../../functions/src/shared/schemas/values';
import { CommandError } from '../../local/output';

const USUAL_AGE = 26;
const label = line('The value', 50);
const personSchema = profilePatchSchema
  .pick({ intent: true, lifestyle_homebody_outgoing: true, exercise: true })
  .required()
  .extend({
    id: label,
    event: label,
    gender: oneOf(['Woman', 'Man']),
    age: omittable(integer(18, 99)).transform((age) => age ?? USUAL_AGE),
    interests: profilePatchSchema.shape.interests_json.unwrap(),
  });
export type Person = ReturnType<typeof personSchema.parse>;

const decisionSchema = personSchema.pick({}).extend({ from: label, to: label, like: flag });

type Result<T> =
  { success: true; data: T } | { success: false; error: Parameters<typeof fieldErrors>[0] };

function readRows<T>(path: string, schema: { safeParse(row: unknown): Result<T> }): T[] {
  try {
    const rows = parse(readFileSync(path), {
      bom: true,
      trim: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      columns: (names: string[]) => names.map((name) => name.toLowerCase()),
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    });
    if (rows.length === 0) throw new Error('It has no rows.');
    return rows.map((row, index) => {
      const result = schema.safeParse(row);
      if (result.success) return result.data;
      const [problem = []] = Object.entries(fieldErrors(result.error, 'all'));
      throw new Error(`Row ${index + 1}, column ${problem.join(': ')}`);
    });
  } catch (error) {
    throw new CommandError(
      `${path} should be comma-separated, with a header. ${(error as Error).message}`,
    );
  }
}

export function readStudy(folder: string) {
  const people = readRows(join(folder, 'people.csv'), personSchema);
  const likes = new Map(people.map(({ id }) => [id, new Map<string, boolean>()]));
  for (const { from, to, like } of readRows(join(folder, 'decisions.csv'), decisionSchema)) {
    const unknown = [from, to].find((id) => !likes.has(id));
    if (unknown)
      throw new CommandError(`decisions.csv names ${unknown}, who is not in people.csv.`);
    likes.get(from)?.set(to, like);
  }
  return { people, likes };
}
export type Study = ReturnType<typeof readStudy>;
