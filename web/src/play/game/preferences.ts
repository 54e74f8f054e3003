import { computed } from "@preact/signals";
import { stored } from "../../browser/storage";
import { language } from "../../i18n/i18n";

export const explainSurprises = stored("surprises", true);
export const premovesOn = stored("premoves", true);
/** On one screen, keeps the side to move at the bottom. */
export const autoFlip = stored("auto-flip", false);
/** The language of the piece letters; null follows the page. */
export const chosenNotation = stored<string | null>("notation", null);

export const notation = computed(() => chosenNotation.value ?? language.value);
