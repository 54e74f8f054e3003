import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * A control that has done its job, such as a repair's button, leaves the screen and takes the focus with it.
 * This hands the focus to the first part of root that a selector finds.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>, selector: string): void {
  useEffect(() => {
    const box = root.current;
    if (!box) return;
    let focused: Element | null = null;
    const note = () => (focused = document.activeElement);
    const watcher = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const heir = box.querySelector<HTMLElement>(selector) ?? box;
      heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
    box.addEventListener("focusin", note);
    watcher.observe(box, { childList: true, subtree: true });
    return () => {
      box.removeEventListener("focusin", note);
      watcher.disconnect();
    };
  }, [root, selector]);
}
