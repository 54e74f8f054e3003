// The tags of a recorded game, as a reader would have them.
import { locale, t } from "../i18n/i18n";
import type { GameRecord } from "../wire.gen";

const known = (value: string) => value.replace(/^[?.\s]+$/, "");

/** A tag's value, or "" if it says that it is unknown. */
export function tagOf(record: GameRecord, name: string): string {
  return known(record.tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? "");
}

/** The two players, or "" if neither is named. */
export function playersOf(white: string, black: string): string {
  return white || black ? `${white || t("page.side.white")} – ${black || t("page.side.black")}` : "";
}

/** As much as is known of a PGN date: "9 March 2024", "March 2024", "2024" or "". Any other text stays as it is. */
export function dateInWords(text: string): string {
  const [, year, month, day] = /^(\d{4}|\?{4})\.(\d\d?|\?\?)\.(\d\d?|\?\?)$/.exec(text)?.map(Number) ?? [];
  if (year === undefined || month === undefined || day === undefined) return known(text);
  if (!year) return "";
  if (!month) return String(year);
  const date = new Date(year, month - 1, day || 1);
  if (date.getFullYear() !== year || date.getMonth() !== month - 1) return text;
  return date.toLocaleDateString(locale(), { year: "numeric", month: "long", day: day ? "numeric" : undefined });
}

const commonTags = [
  "Event",
  "Site",
  "Date",
  "Round",
  "White",
  "Black",
  "Result",
  "WhiteElo",
  "BlackElo",
  "TimeControl",
  "Opening",
  "Annotator",
] as const;

/** A tag's name: for the common ones, in the reader's language. */
export function nameOfTag(name: string): string {
  const common = commonTags.find((candidate) => candidate === name);
  return common ? t(`page-viewer.tag.${common}`) : name;
}

/** The id of the game that was played here and gave this record, if one did. */
export function playedGameOf(record: GameRecord): string | undefined {
  return /^[a-z2-7]+$/.exec(tagOf(record, "GameId"))?.[0];
}
