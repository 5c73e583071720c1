import { useLocation } from 'react-router-dom';

/** The router's key for the history entry at which a visit began. */
const FIRST_KEY = 'default';

/**
 * The router keeps a scroll position for each key in the history, and gives every page load the
 * same one. With a key of its own, a page opens where it was left only on a reload or Back.
 */
export function giveFirstPageItsOwnKey(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'navigate')
    history.replaceState({ key: `${FIRST_KEY}-${Math.random()}` }, '');
}

/** Whether the visit began at this page, so that Back leads to no page of ours. */
export const useIsFirstPage = () => useLocation().key.startsWith(FIRST_KEY);
