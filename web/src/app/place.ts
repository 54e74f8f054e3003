// One's place on a screen: what was typed, chosen or scrolled to. It belongs to an entry of the tab's history,
// so that Back and reload find it again, while a link to the same screen starts afresh.
import { signal } from "@preact/signals";
import { useCallback, useRef } from "preact/hooks";
import { read, write } from "../browser/storage";
import { person } from "./person";

/** Browsers keep about as many entries in a tab's history. */
const mostEntries = 50;

type Place = Record<string, unknown>;

const current = signal<{ entry: string; place: Place }>({ entry: "", place: {} });

/** Takes up the place of an entry of the history, and lets go of those left longest ago. */
export function enterPlace(entry: string): void {
  const entries = [...read<string[]>("sessionStorage", "places", []).filter((other) => other !== entry), entry];
  for (const old of entries.splice(0, entries.length - mostEntries)) write("sessionStorage", `place.${old}`, undefined);
  write("sessionStorage", "places", entries);
  current.value = { entry, place: read("sessionStorage", `place.${entry}`, {}) };
}

export function recall(name: string): unknown {
  return current.peek().place[name];
}

export function remember(name: string, value: unknown): void {
  const { entry, place } = current.peek();
  current.value = { entry, place: { ...place, [name]: value } };
  write("sessionStorage", `place.${entry}`, current.peek().place);
}

/**
 * Like useState, for a small value that JSON can hold and that must survive Back and reload.
 * The name tells it from the screen's other values. Each person has their own.
 */
export function usePlace<T>(name: string, initial: T): [T, (next: T | ((present: T) => T)) => void] {
  const key = `${person.value?.id ?? ""}:${name}`;
  const { entry, place } = current.value;
  const fallback = useRef(initial);
  // oxlint-disable-next-line react/refs -- the setter keeps its identity, yet must see the latest initial value.
  fallback.current = initial;
  const set = useCallback(
    (next: T | ((present: T) => T)) => {
      // An answer may come after its screen has been left.
      if (current.peek().entry !== entry) return;
      const present = (key in current.peek().place ? recall(key) : fallback.current) as T;
      remember(key, typeof next === "function" ? (next as (present: T) => T)(present) : next);
    },
    [entry, key],
  );
  return [key in place ? (place[key] as T) : initial, set];
}
