import ts from 'typescript';

const MARKERS = new Set(['t', 'msg', 'rich']);

export interface Found {
  message: string;
  /** Where its literal lies in the code. */
  start: number;
  end: number;
}

/** The literals that are given to `t`, `msg` and `rich`, in the order in which they stand. */
export function findMessages(fileName: string, code: string): Found[] {
  const file = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  const found: Found[] = [];
  function visit(node: ts.Node) {
    if (ts.isCallExpression(node) && MARKERS.has(node.expression.getText(file))) {
      const [first] = node.arguments;
      if (first && ts.isStringLiteralLike(first)) {
        found.push({ message: first.text, start: first.getStart(file), end: first.end });
      }
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return found.sort((a, b) => a.start - b.start);
}
