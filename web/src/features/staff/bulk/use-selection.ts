import { useRef, useState } from 'react';

export interface Selection<Key> {
  /** Only those that are on show, in their order. */
  keys: Key[];
  has: (key: Key) => boolean;
  /** With `range`, all from the one that was toggled last. */
  toggle: (key: Key, range?: boolean) => void;
  set: (keys: Key[]) => void;
}

/** What has left the screen is no longer selected, so that no decision falls on someone unseen. */
export function useSelection<Key>(shown: Key[], initial: Key[] = []): Selection<Key> {
  const [chosen, setChosen] = useState(initial);
  const anchor = useRef<Key>(undefined);
  const keys = shown.filter((key) => chosen.includes(key));
  if (keys.length < chosen.length) setChosen(keys);

  function toggle(key: Key, range = false) {
    const to = shown.indexOf(key);
    const from = range ? shown.findIndex((each) => each === anchor.current) : -1;
    const span = from < 0 ? [key] : shown.slice(Math.min(from, to), Math.max(from, to) + 1);
    const rest = keys.filter((each) => !span.includes(each));
    setChosen(keys.includes(key) ? rest : [...rest, ...span]);
    anchor.current = key;
  }
  return { keys, has: (key) => keys.includes(key), toggle, set: setChosen };
}
