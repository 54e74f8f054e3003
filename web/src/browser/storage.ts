import { effect, signal, type Signal } from "@preact/signals";

const prefix = "autrait.";

type Area = "localStorage" | "sessionStorage";

/** What is kept under a key, if the browser allows storage at all. */
export function read<T>(area: Area, key: string, fallback: T): T {
  try {
    const text = globalThis[area].getItem(prefix + key);
    return text === null ? fallback : (JSON.parse(text) as T);
  } catch {
    return fallback;
  }
}

/** Keeps a value, or with undefined removes it. Where storage is blocked or full, it does nothing. */
export function write(area: Area, key: string, value: unknown): void {
  try {
    if (value === undefined) globalThis[area].removeItem(prefix + key);
    else globalThis[area].setItem(prefix + key, JSON.stringify(value));
  } catch {
    // The caller still holds the value, for as long as the page lasts.
  }
}

/**
 * A signal that this browser remembers and shares between its tabs; in sessionStorage, that one tab remembers.
 * Create it once, at module level.
 */
export function stored<T>(key: string, fallback: T, area: Area = "localStorage"): Signal<T> {
  let saved = read(area, key, fallback);
  const value = signal(saved);
  effect(() => {
    if (value.value !== saved) write(area, key, (saved = value.value));
  });
  addEventListener("storage", (event) => {
    if (event.key === prefix + key) value.value = saved = read(area, key, fallback);
  });
  return value;
}
