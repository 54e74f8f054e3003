import { t } from "../../i18n/i18n";
import { scoreOf } from "../../ui/score";
import type { Entrant, Settings, Side, Summary } from "../../wire.gen";

export const longestName = 60;

/** A player's name, or what stands in for it. */
export function nameOf({ name, computer }: Entrant, side: Side): string {
  if (computer) return t("page.game.computer", { Level: computer });
  return name || t(`page.side.${side}`);
}

/** Whether a game was called off before any move, and so is not worth listing. */
export function isVoid({ phase, ply, result }: Summary): boolean {
  return phase === "over" && ply === 0 && result === "*";
}

/** Where a listed game stands: "Black to move", "1–0". */
export function describeStatus({ phase, paused, result, turn }: Summary): string {
  if (phase === "waiting") return t("page.game.waiting");
  if (phase === "over") return result === "*" ? t("page.games.aborted") : scoreOf(result);
  return t(paused ? "page.game.paused" : `page.game.to-move.${turn}`);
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
