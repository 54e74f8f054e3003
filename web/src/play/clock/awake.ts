import { useEffect } from "preact/hooks";

/** Browsers offer this only on HTTPS and on the machine that serves the page. */
export const canStayAwake = "wakeLock" in navigator;

/** Keeps the screen on, where the browser can. */
export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !canStayAwake) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the tab lets the lock go. A phone that is saving its battery may refuse it.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
