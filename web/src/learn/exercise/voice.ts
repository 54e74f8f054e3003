// Prompts read aloud, for a child who cannot read yet.
import { signal } from "@preact/signals";
import { soundOn } from "../../browser/sounds";
import { language } from "../../i18n/i18n";

const speech = "speechSynthesis" in globalThis ? speechSynthesis : undefined;

const voices = signal(speech?.getVoices() ?? []);
speech?.addEventListener("voiceschanged", () => (voices.value = speech.getVoices()));

/** The device's own voice for the page's language. Any other would send the text away. */
export function voice(): SpeechSynthesisVoice | undefined {
  return voices.value.find(({ localService, lang }) => localService && lang.startsWith(language.value));
}

/** Says a text in place of whatever is being said, if there is a voice. */
export function speak(text: string): void {
  const chosen = voice();
  if (!chosen) return;
  hush();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang, rate: 0.9 }));
}

/** Speaks without being asked to, unless the sound is off. */
export function prompt(text: string): void {
  if (soundOn.peek()) speak(text);
}

export function hush(): void {
  speech?.cancel();
}
