import { signal } from "@preact/signals";
import { stored } from "../browser/storage";

/** Whether the browser has promised not to clear the site's data to make room. */
export const lasting = signal(false);

const asked = stored("asked-to-last", false);

// An address that is not secure has none.
const storage = navigator.storage as StorageManager | undefined;

/** Some browsers put the question to the user, so it is asked when there is first something to lose, and again on installing. */
export function askToLast({ again = false } = {}): void {
  if (asked.value && !again) return;
  asked.value = true;
  void storage?.persist().then(note, () => {});
}

export function learnIfLasting(): void {
  void storage?.persisted().then(note, () => {});
}

function note(promised: boolean): void {
  lasting.value = promised;
}
