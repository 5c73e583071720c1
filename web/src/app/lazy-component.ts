import { type ComponentType, lazy } from 'react';

/** React.lazy for a named export. Once `preload` has finished, it renders without suspending. */
export function lazyComponent<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
) {
  type Loaded = { default: ComponentType<Props> };
  let loaded: Loaded | undefined;
  const preload = async () => (loaded = { default: (await load())[name] });
  // React holds a fallback on screen for 300 ms, and shows none for a `then` that answers at once.
  const atOnce = { then: (give: (module?: Loaded) => void) => give(loaded) } as Promise<Loaded>;
  return Object.assign(
    lazy(() => (loaded ? atOnce : preload())),
    { preload },
  );
}
