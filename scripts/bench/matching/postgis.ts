// The engine's count in PostGIS, for comparison only. It runs if Debian's packages are installed.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ageOf } from '../../../functions/src/members/profiles/profile-views';
import { utcDay } from '../../../functions/src/shared/age';
import { roughPoint } from '../../../functions/src/shared/points';
import { remove } from '../../local/files';
import { progress } from '../../local/output';
import { median } from '../shared/statistics';
import { DISTINCT_ROWS, ROWS } from './engine';
import { CENTRE, member, viewer } from './population';

const RUNS = { warmUps: 3, timed: 11 };
/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;

function findPrograms(): string | undefined {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const version = versions.find((each) =>
    existsSync(`/usr/share/postgresql/${each}/extension/postgis.control`),
  );
  return version && `/usr/lib/postgresql/${version}/bin`;
}

/** Each member, with all that the benchmark's filters can test. */
function memberLines(): string {
  return Array.from({ length: DISTINCT_ROWS }, (_, index) => {
    const { answers, filters, location, only_show_to_filtered } = member(index);
    const { lat, lon } = roughPoint(location!);
    const wantsWomen = filters.genders.length === 0 || filters.genders.includes('Woman');
    const own = [answers.gender, answers.smoking ?? '', answers.dob, `POINT(${lon} ${lat})`];
    const wishes = [wantsWomen, only_show_to_filtered, filters.age_min, filters.age_max];
    return [...own, ...wishes, filters.radius_km ?? 0, 'smoking' in filters.dealbreakers].join(
      '\t',
    );
  }).join('\n');
}

const setUp = () => `
  CREATE EXTENSION postgis;
  CREATE TABLE members (gender text, smoking text, dob date, point geography(Point), wants_women bool,
    selective bool, age_min smallint, age_max smallint, radius_km smallint, wants_non_smoker bool);
  COPY members FROM stdin;\n${memberLines()}\n\\.
  INSERT INTO members SELECT members.* FROM members, generate_series(2, ${ROWS / DISTINCT_ROWS});
  CREATE INDEX ON members USING gist (point);
  CREATE INDEX ON members (gender, smoking, wants_women, dob)
    INCLUDE (point, selective, age_min, age_max, radius_km, wants_non_smoker);
  VACUUM ANALYZE members;`;

function countQuery(now: Date): string {
  const own = viewer(1);
  const { age_min, age_max, radius_km } = own.filters;
  const [today, centre] = [
    `date '${utcDay(now)}'`,
    `'POINT(${CENTRE.lon} ${CENTRE.lat})'::geography`,
  ];
  return `SELECT count(*) FROM members WHERE gender = 'Man' AND smoking = 'No' AND wants_women
    AND dob <= (${today} - interval '${age_min} years')::date AND dob > (${today} - interval '${age_max + 1} years')::date
    AND ST_DWithin(point, ${centre}, ${radius_km! * 1000}, false)
    AND (NOT selective OR (${ageOf(own, now)} BETWEEN age_min AND age_max
      AND (${own.answers.smoking === 'No'} OR NOT wants_non_smoker)
      AND (radius_km = 0 OR ST_DWithin(point, ${centre}, radius_km * 1000, false))));`;
}

/** The median time in milliseconds. Throws unless PostGIS counts as many as the engine did. */
export function countInPostgis(expected: number): number | undefined {
  const programs = findPrograms();
  if (!programs) return undefined;
  progress('Measuring the same count in PostGIS…');
  const folder = mkdtempSync(join(tmpdir(), 'earnest-postgis-'));
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chmodSync(folder, 0o777);
  const run = (program: string, args: string[], input?: string) =>
    execFileSync(join(programs, program), args, {
      input,
      cwd: folder,
      encoding: 'utf8',
      uid: isRoot ? NOBODY : undefined,
    });
  const sql = (text: string) =>
    run('psql', ['-h', folder, '-XqAt', '-v', 'ON_ERROR_STOP=1', 'postgres'], text);
  const options = `-k ${folder} -c listen_addresses= -c shared_buffers=1GB -c jit=off -c fsync=off -c random_page_cost=1`;

  run('initdb', ['--no-sync', '--auth=trust', '--locale=C', 'data']);
  run('pg_ctl', ['start', '-D', 'data', '-l', 'log', '-o', options]);
  try {
    sql(setUp());
    const output = sql(`\\timing on\n${countQuery(new Date()).repeat(RUNS.warmUps + RUNS.timed)}`);
    const counted = parseInt(output);
    if (counted !== expected)
      throw new Error(`PostGIS counts ${counted}, and the engine ${expected}.`);
    return median(
      Array.from(output.matchAll(/^Time: ([\d.]+)/gm), ([, ms]) => Number(ms)).slice(RUNS.warmUps),
    );
  } finally {
    run('pg_ctl', ['stop', '-D', 'data', '-m', 'immediate']);
    remove(folder);
  }
}
