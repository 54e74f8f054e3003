import { effect, signal, type Signal } from "@preact/signals";

const prefix = "autrait.";

function read<T>(key: string, fallback: T): T {
  try {
    const text = localStorage.getItem(prefix + key);
    return text === null ? fallback : (JSON.parse(text) as T);
  } catch {
    return fallback;
  }
}

/**
 * A signal that this browser remembers and shares between its tabs. Create it once, at module level.
 * Where storage is blocked or full, the value lasts as long as the page.
 */
export function stored<T>(key: string, fallback: T): Signal<T> {
  let saved = read(key, fallback);
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    try {
      localStorage.setItem(prefix + key, JSON.stringify(saved));
    } catch {
      // The signal still holds the value.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === prefix + key) value.value = saved = read(key, fallback);
  });
  return value;
}
