import { type RefObject, useEffect, useEffectEvent } from 'react';

const TYPED_IN = 'textarea, select, input:not([type=radio], [type=checkbox])';

/** Single keys, heard only while `scope` is in front and nobody is typing. A held key acts once. */
export function useKeys(
  scope: RefObject<HTMLElement | null>,
  keys: Record<string, (() => void) | undefined>,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null;
    const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    const act = keys[event.key.toLowerCase()];
    if (!act || isTyping || !isPlain || scope.current?.closest('dialog') !== front) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
