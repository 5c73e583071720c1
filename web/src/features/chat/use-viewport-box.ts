import { type RefObject, useEffect } from 'react';

/**
 * Keeps `--visible-top` and `--visible-height` on an element equal to the part of the screen that
 * the keyboard leaves. iOS slides its keyboard over the page rather than resizing it.
 */
export function useViewportBox(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const follow = () => {
      // Pinch zoom shrinks the visual viewport too, and should be left to pan.
      if (viewport.scale > 1.01) return;
      ref.current?.style.setProperty('--visible-top', `${viewport.offsetTop}px`);
      ref.current?.style.setProperty('--visible-height', `${viewport.height}px`);
    };
    follow();
    viewport.addEventListener('resize', follow);
    viewport.addEventListener('scroll', follow);
    return () => {
      viewport.removeEventListener('resize', follow);
      viewport.removeEventListener('scroll', follow);
    };
  }, [ref]);
}
