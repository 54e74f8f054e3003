import { batch, signal } from "@preact/signals";
import { transport, type Catalogue } from "../api/transport";
import { stored } from "../browser/storage";
import type { Key } from "./keys";

export type { Key };
export type Language = "en" | "fr";

const patienceMs = 15_000;

const chosen = stored<Language | null>("language", null);
const messages = signal<Catalogue>({});

/** The language on screen. A component that reads it, or calls t, is redrawn when it changes. */
export const language = signal<Language>("en");

/** The sentence for a key, with each {{.Name}} filled in. The value named Count picks the plural form. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const message = messages.value[key] ?? key;
  const text = typeof message === "string" ? message : pluralForm(message, Number(values.Count));
  return text.replaceAll(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name: string) => String(values[name] ?? ""));
}

function pluralForm(forms: Exclude<Catalogue[string], string>, count: number): string {
  return forms[new Intl.PluralRules(language.value).select(count)] ?? forms.other ?? "";
}

/** The browser's own variety of the language on screen, for writing dates. */
export function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
}

/** Upper-cases the first letter of a phrase that starts a sentence. */
export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

async function load(next: Language): Promise<void> {
  const loaded = await transport.messages(next, AbortSignal.timeout(patienceMs));
  batch(() => {
    messages.value = loaded;
    language.value = next;
  });
  document.documentElement.lang = next;
}

/** Switches language and remembers the choice. It rejects, changing nothing, if the server is out of reach. */
export async function chooseLanguage(next: Language): Promise<void> {
  await load(next);
  chosen.value = next;
}

function browserLanguage(): Language {
  const known = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find((l) => l === "en" || l === "fr");
  return known ?? "en";
}

/** Loads the first catalogue, trying until the server answers: nothing can be shown without it. */
export async function startLanguage(): Promise<void> {
  try {
    await load(chosen.value ?? browserLanguage());
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await startLanguage();
  }
}
