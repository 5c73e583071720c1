import { type ComponentType, lazy } from 'react';

/** React.lazy for a named export. */
export function lazyComponent<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
) {
  return lazy(async () => ({ default: (await load())[name] }));
}
