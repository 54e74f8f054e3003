import { computed, effect, signal } from "@preact/signals";
import { stored } from "../browser/storage";

type Theme = "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const system = signal<Theme>(systemDark.matches ? "dark" : "light");
const chosen = stored<Theme | null>("theme", null);

export const theme = computed(() => chosen.value ?? system.value);

/** Switches theme. Going back to the system's own makes the page follow the system again. */
export function toggleTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  chosen.value = next === system.value ? null : next;
}

export function startTheme(): void {
  systemDark.addEventListener("change", () => (system.value = systemDark.matches ? "dark" : "light"));
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
