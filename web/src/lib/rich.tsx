import { cloneElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { t } from '@shared/i18n/translate';

const MARKUP = /<(\w+)\/>|<(\w+)>([^<]*(?:<\w+\/>[^<]*)*)<\/\2>/;

function expand(text: string, parts: Record<string, ReactNode>): ReactNode[] {
  const found = MARKUP.exec(text);
  if (!found) return [text];
  const [whole, value, tag = '', inner = ''] = found;
  const part = value
    ? parts[value]
    : cloneElement(parts[tag] as ReactElement, undefined, ...expand(inner, parts));
  const rest = text.slice(found.index + whole.length);
  return [text.slice(0, found.index), part, ...expand(rest, parts)];
}

/**
 * A message with elements in it. `{name}` is replaced by that part, and `<link>words</link>` puts
 * the words inside that part. Tags do not nest. Only numbers pass through the message itself, so a
 * member's text is never read as a tag.
 */
export function rich(message: string, parts: Record<string, ReactNode>): ReactNode {
  const values = Object.entries(parts).map(
    ([name, part]) => [name, typeof part === 'number' ? part : `<${name}/>`] as const,
  );
  const pieces = expand(t(message, Object.fromEntries(values)), parts);
  return pieces.map((piece, at) => <Fragment key={at}>{piece}</Fragment>);
}
