import {
  type ComponentProps,
  type ComponentType,
  createElement,
  type ElementType,
  lazy,
  useState,
} from 'react';
import { loadCatalogue } from './catalogue';

/**
 * React.lazy for a named export. Once `preload` has finished it renders without suspending, which
 * matters because React keeps a fallback on screen for at least 300 ms.
 */
export function lazyComponent<Name extends string, Module extends Record<Name, ElementType>>(
  name: Name,
  load: () => Promise<Module>,
) {
  type Props = ComponentProps<Module[Name]>;
  let loaded: ComponentType<Props> | undefined;
  async function preload() {
    const [module] = await Promise.all([load(), loadCatalogue()]);
    loaded = module[name] as ComponentType<Props>;
    return { default: loaded };
  }
  const Lazy = lazy(preload);

  function Component(props: Props) {
    // Chosen once, because a change from one to the other would reset the component's state.
    const [chosen] = useState(() => (loaded ?? Lazy) as ElementType);
    return createElement(chosen, props);
  }
  return Object.assign(Component, { preload });
}
