import { parseSync, Visitor } from 'oxc-parser';

const MARKERS = new Set(['t', 'msg', 'rich']);

export interface Found {
  message: string;
  /** Where its literal lies in the code. */
  start: number;
  end: number;
}

/** The literals that are given to `t`, `msg` and `rich`, in the order in which they stand. */
export function findMessages(fileName: string, code: string): Found[] {
  const found: Found[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== 'Identifier' || !MARKERS.has(callee.name) || !first) return;
      const isPlain = first.type === 'TemplateLiteral' && first.expressions.length === 0;
      const message = isPlain ? first.quasis[0]?.value.cooked : 'value' in first && first.value;
      if (typeof message === 'string') found.push({ message, start: first.start, end: first.end });
    },
  }).visit(parseSync(fileName, code).program);
  return found.sort((a, b) => a.start - b.start);
}
