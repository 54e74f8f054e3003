import { useEffect, useState } from "preact/hooks";

/**
 * The time on the scale of performance.now, with a redraw every so often while active. What is shown
 * must be worked out from it, never counted in redraws: a hidden tab gets few of them.
 */
export function useNow(active: boolean, everyMs: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!active) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), everyMs);
    return () => clearInterval(timer);
  }, [active, everyMs]);
  // oxlint-disable-next-line react/purity -- a time kept in state would be stale at the first redraw after a move.
  return performance.now();
}
