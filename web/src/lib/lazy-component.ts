import { type ComponentType, lazy } from 'react';
import { loadCatalogue } from './catalogue';

/** React.lazy for a named export. Once `preload` has finished, it renders without suspending. */
export function lazyComponent<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
) {
  type Loaded = { default: ComponentType<Props> };
  let loaded: Loaded | undefined;
  async function preload() {
    const [module] = await Promise.all([load(), loadCatalogue()]);
    return (loaded = { default: module[name] });
  }
  // React holds a fallback on screen for 300 ms, and shows none for a `then` that answers at once.
  const atOnce = { then: (give: (module?: Loaded) => void) => give(loaded) } as Promise<Loaded>;
  return Object.assign(
    lazy(() => (loaded ? atOnce : preload())),
    { preload },
  );
}
