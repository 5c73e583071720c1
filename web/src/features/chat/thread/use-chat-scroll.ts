import { useEffect, useLayoutEffect, useRef } from 'react';

const NEAR_END_PX = 80;

/**
 * Holds a chat at its end while the reader is there, and holds the reader's place when older
 * messages arrive above. Safari has no scroll anchoring, so the browser's own is not used.
 */
export function useChatScroll(firstSeq: number | undefined) {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const place = useRef({ isAtEnd: true, fromEnd: 0, height: 0 });

  function remember() {
    const element = scroller.current;
    if (!element) return;
    const fromEnd = element.scrollHeight - element.scrollTop;
    place.current = {
      height: element.scrollHeight,
      fromEnd,
      isAtEnd: fromEnd - element.clientHeight < NEAR_END_PX,
    };
  }

  // Content that shrinks and then grows scrolls too, which is not the reader leaving the end.
  function onScroll() {
    const { isAtEnd, height } = place.current;
    if (!isAtEnd || scroller.current?.scrollHeight === height) remember();
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    if (element) element.scrollTop = element.scrollHeight - place.current.fromEnd;
  }, [firstSeq]);

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      if (place.current.isAtEnd) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
      remember();
    });
    for (const element of [scroller.current, content.current])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { scroller, content, onScroll };
}
