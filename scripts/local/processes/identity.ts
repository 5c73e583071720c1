import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function startTime(pid: number): string | undefined {
  if (process.platform !== 'linux') {
    const { stdout } = spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8' });
    return stdout.trim() || undefined;
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, ticksSinceBoot] = [fields[0], fields[19]];
    return state === 'Z' ? undefined : ticksSinceBoot;
  } catch {
    return undefined;
  }
}

/** Names a process by its id and start time, since an id alone may be given to another. */
export const identify = (pid: number) => `${pid}@${startTime(pid) ?? 'gone'}`;

export const pidOf = (identity: string) => Number.parseInt(identity, 10);

export function isAlive(identity: string): boolean {
  const pid = pidOf(identity);
  return pid > 0 && !identity.endsWith('@gone') && identify(pid) === identity;
}
