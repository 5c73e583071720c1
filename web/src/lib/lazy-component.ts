import {
  type ComponentProps,
  type ComponentType,
  createElement,
  type ElementType,
  lazy,
} from 'react';
import { loadCatalogue } from './catalogue';

/** React.lazy for a named export. Once `preload` has finished, it renders without suspending. */
export function lazyComponent<Name extends string, Module extends Record<Name, ElementType>>(
  name: Name,
  load: () => Promise<Module>,
) {
  type Loaded = { default: ComponentType<ComponentProps<Module[Name]>> };
  let loaded: Loaded | undefined;
  async function preload() {
    const [module] = await Promise.all([load(), loadCatalogue()]);
    return (loaded = { default: module[name] } as Loaded);
  }
  // React holds a fallback on screen for 300 ms, and shows none for a `then` that answers at once.
  const atOnce = { then: (give: (module?: Loaded) => void) => give(loaded) } as Promise<Loaded>;
  const Lazy = lazy(() => (loaded ? atOnce : preload()));
  // A plain component, since React lets no lazy one load another.
  const Component = (props: ComponentProps<Module[Name]>) =>
    createElement(Lazy as ElementType, props);
  return Object.assign(Component, { preload });
}
