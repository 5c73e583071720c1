import { useEffect, useState } from 'react';

const TICK_MS = 30_000;

/** For what ends without a write, such as a timeout. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
