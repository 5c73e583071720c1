import { startDataSuite } from '../shared/data-suite';
import { numberOption } from '../shared/options';
import { machine, table, whole } from '../shared/report';

/** What a warm page may read beyond its own rows. */
const SPARE_READS = 20;

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const size = numberOption(args, 'size', 100_000, 100);
  await startDataSuite();
  const { cold, warm } = await (await import('./requests')).measureUsersTable(size);

  const lines = [...warm, cold].map(({ request, total, rows, reads, ms }) => [
    request,
    ...[total, rows, reads, ms].map(whole),
  ]);
  const header = [`Users table, ${whole(size)} accounts`, 'Found', 'Rows', 'Reads', 'ms'];
  console.log(`${machine()}\n\n${table(header, lines)}\n`);
  const spare = Math.max(...warm.map(({ reads, rows }) => reads - rows));
  console.log(`A warm page read at most its rows plus ${spare}; ${SPARE_READS} are allowed.`);
  if (spare > SPARE_READS) process.exitCode = 1;
  if (json) {
    console.log(
      JSON.stringify({ accounts: size, reads_beyond_rows: spare, cold_reads: cold.reads }),
    );
  }
}
