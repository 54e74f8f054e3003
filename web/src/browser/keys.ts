import { useLayoutEffect, useRef } from "preact/hooks";

const fields = "input, textarea, select, dialog";

/**
 * Binds page-wide keys, named as in KeyboardEvent.key, letters in lower case. They give way to fields, open dialogs,
 * modifier keys and any handler that has used the key already, such as the board's.
 * Space, which presses clocks, does not give way to the board or to a button: these still take Enter.
 */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  // Not after the paint: a key that comes as soon as the screen does must find it ready.
  const latest = useRef(actions);
  useLayoutEffect(() => {
    latest.current = actions;
  });
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(fields)) return;
      event.preventDefault();
      if (event.type === "keydown" && !(event.repeat && event.key.length === 1)) action();
    };
    const listenForSpace = (event: KeyboardEvent) => event.key === " " && listen(event);
    const lifetime = new AbortController();
    const { signal } = lifetime;
    addEventListener("keydown", listen, { signal });
    addEventListener("keydown", listenForSpace, { signal, capture: true });
    // A focused button is clicked when Space comes back up.
    addEventListener("keyup", listenForSpace, { signal, capture: true });
    return () => lifetime.abort();
  }, []);
}
