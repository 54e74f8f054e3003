import { t } from "../i18n/i18n";
import type { Entrant, Settings, Side } from "../wire.gen";

export const longestName = 60;

/** A player's name, or what stands in for it. */
export function nameOf({ name, computer }: Entrant, side: Side): string {
  if (computer) return t("page.game.computer", { Level: computer });
  return name || t(`page.side.${side}`);
}

/** A plain time control in words; any other as it was typed. */
export function describeClock(clock: string): string {
  if (!clock) return t("page.time.none");
  const [, minutes, seconds] = /^(\d+)\+(\d+)$/.exec(clock) ?? [];
  if (!minutes || !seconds) return clock;
  return t(seconds === "0" ? "page.time.plain" : "page.time.increment", { Minutes: minutes, Seconds: seconds });
}

/** "Tournament · 5+3 · Chess960". */
export function describeSettings({
  rules,
  clock,
  chess960,
}: Pick<Settings, "rules" | "clock"> & Partial<Settings>): string {
  return [t(`page.rules.${rules}`), clock || t("page.time.none"), chess960 && t("page.new.start.chess960")]
    .filter(Boolean)
    .join(" · ");
}

export function scoreOf(result: string): string {
  return result.replaceAll("1/2", "½").replace("-", "–");
}
