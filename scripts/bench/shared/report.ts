import { availableParallelism, cpus, totalmem } from 'node:os';

export const whole = (value: number) => Math.round(value).toLocaleString('en');
export const fine = (value: number) => (value < 100 ? value.toFixed(1) : whole(value));

/** Padded as Prettier pads it, so that it can be pasted into docs/figures.md. */
export function table(header: string[], rows: string[][]): string {
  const widths = header.map((_, column) =>
    Math.max(3, ...[header, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]) =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function machine(): string {
  const memory = whole(totalmem() / 2 ** 30);
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory} GiB, Node ${process.version}.`;
}
