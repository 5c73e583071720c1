import { useEffect, useRef, useState } from 'react';

/** A flag that turns itself off, for 'Copied' and the like. */
export function useFlash(durationMs: number): [on: boolean, flash: () => void] {
  const [on, setOn] = useState(false);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function flash() {
    setOn(true);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setOn(false), durationMs);
  }
  return [on, flash];
}
