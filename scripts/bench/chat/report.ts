import { table } from '../shared/report';
import { percentile } from '../shared/statistics';

/** A guard against getting slower. */
export const ALLOWED_RATIO = 4;

export function compare(chat: number[], bare: number[]) {
  const at = (share: number) => {
    const [ms, baseline_ms] = [percentile(chat, share), percentile(bare, share)];
    return { ms, baseline_ms, ratio: ms / baseline_ms };
  };
  return { messages: chat.length, median: at(0.5), p95: at(0.95) };
}

export function latencyTable({ median, p95 }: ReturnType<typeof compare>): string {
  const header = ['Enter to the partner’s screen', 'Earnest ms', 'Baseline ms', 'Ratio'];
  const rows = Object.entries({ Median: median, '95th percentile': p95 }).map(
    ([name, { ms, baseline_ms, ratio }]) => [
      name,
      ms.toFixed(0),
      baseline_ms.toFixed(0),
      `${ratio.toFixed(2)}×`,
    ],
  );
  return table(header, rows);
}
