import { CommandError, progress } from '../../local/output';
import { startDataSuite } from '../shared/data-suite';
import { textOption, wholeNumber } from '../shared/options';
import { machine } from '../shared/report';
import { checkGuards } from './guards';
import { engineTable, requestsTable, summary } from './report';

function readOptions(args: string[]) {
  const listed = (textOption(args, 'sizes') ?? '1000,10000,100000').split(',');
  const sizes = [...new Set(listed.map((size) => wholeNumber(size, 'sizes', 100)))];
  const only = textOption(args, 'only');
  if (only !== undefined && only !== 'engine' && only !== 'requests') {
    throw new CommandError('--only takes engine or requests.');
  }
  return { sizes: sizes.sort((a, b) => a - b), only };
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const { sizes, only } = readOptions(args);
  if (only !== 'engine') await startDataSuite();

  const sections = [machine()];
  let result: object = {};
  if (only !== 'requests') {
    progress('Measuring the engine alone…');
    const engine = (await import('./engine')).measureEngine();
    const postgisMs = (await import('./postgis')).countInPostgis(engine.counted);
    const guards = checkGuards(engine, postgisMs);
    sections.push(engineTable(engine, postgisMs), guards.report);
    if (!guards.passed) process.exitCode = 1;
    result = {
      engine,
      postgis_speedup: postgisMs ? Number((postgisMs / engine.ms.count).toFixed(1)) : null,
    };
  }
  if (only !== 'engine') {
    const figures = await (await import('./requests')).measureRequests(sizes);
    sections.push(requestsTable(figures));
    result = { ...summary(figures.at(-1)!), ...result };
  }
  console.log(sections.join('\n\n'));
  if (json) console.log(JSON.stringify(result));
}
