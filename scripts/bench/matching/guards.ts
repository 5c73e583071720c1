// The engine is fast enough. These limits only keep it from getting slower.
import { fine } from '../shared/report';
import type { EngineFigures } from './engine';

const MOST_PASSES = 12;
const LEAST_POSTGIS_RATIO = 8;

export function checkGuards({ ms }: EngineFigures, postgisMs: number | undefined) {
  const passes = Math.max(ms.openPage, ms.openRecommended) / ms.bare;
  const ratio = postgisMs === undefined ? undefined : postgisMs / ms.count;
  const lines = [
    `A page with no filters takes ${fine(passes)} bare passes. The run fails above ${MOST_PASSES}.`,
    ratio === undefined
      ? 'PostGIS is not installed, so the count was not compared with it.'
      : `PostGIS takes ${fine(ratio)} times as long to count. The run fails below ${LEAST_POSTGIS_RATIO}.`,
  ];
  return {
    report: lines.join('\n'),
    passed: passes <= MOST_PASSES && (ratio === undefined || ratio >= LEAST_POSTGIS_RATIO),
  };
}
