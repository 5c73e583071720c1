// When a visit starts at the feed, its first photo gets the network to itself. The other photos and
// Firestore's SDK wait for it.
import { create } from 'zustand';

const LONGEST_WAIT_MS = 5000;

export const useFirstScreenShown = create(() => location.pathname !== '/feed');
export const markFirstScreenShown = () => useFirstScreenShown.setState(true, true);

/** For the shell, so that a stalled photo keeps nothing waiting for long. */
export function limitFirstScreenWait(): () => void {
  const timer = setTimeout(markFirstScreenShown, LONGEST_WAIT_MS);
  return () => clearTimeout(timer);
}
