import { useLayoutEffect, useRef } from "preact/hooks";

const fields = "input, textarea, select, dialog";

/**
 * Binds page-wide keys, named as in KeyboardEvent.key. They give way to fields, open dialogs,
 * modifier keys and any handler that has used the key already, such as the board's.
 */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  // Not after the paint: a key that comes as soon as the screen does must find it ready.
  const latest = useRef(actions);
  useLayoutEffect(() => {
    latest.current = actions;
  });
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const keptBy = event.key === " " ? `${fields}, button, summary` : fields;
      if (event.target instanceof Element && event.target.closest(keptBy)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
