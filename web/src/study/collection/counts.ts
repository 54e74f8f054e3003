import { locale } from "../../i18n/i18n";

/** A number as the reader writes it. */
export const numeral = (count: number): string => count.toLocaleString(locale());

/** The values of a sentence that counts something. */
export const counted = (count: number) => ({ Count: count, Number: numeral(count) });
