import { useLayoutEffect } from "preact/hooks";

/** Browsers offer this only on HTTPS and on the machine that serves the page. */
export const canStayAwake = "wakeLock" in navigator;

/**
 * Keeps the screen on, where the browser can. Hiding the tab lets the lock go, and Safari grants one only within
 * a gesture, so every gesture asks for it until it is held.
 */
export function useAwakeScreen(wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted || !canStayAwake) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let held: WakeLockSentinel | null = null;
    const take = async () => {
      if (document.hidden || (held && !held.released)) return;
      const lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (signal.aborted || (held && !held.released)) await lock?.release();
      else held = lock;
    };
    void take();
    for (const occasion of ["pointerup", "keydown", "visibilitychange"]) {
      document.addEventListener(occasion, () => void take(), { signal });
    }
    return () => {
      lifetime.abort();
      void held?.release();
    };
  }, [wanted]);
}
