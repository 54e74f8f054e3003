import { t } from "../../../i18n/i18n";
import type { GameSession } from "../session";

/** Where the game stands, in a few words. */
export function statusOf(session: GameSession): string {
  const { phase, ruling, paused, turn, plies, start } = session.game.value;
  if (phase === "waiting") return t("page.game.waiting");
  if (ruling) return ruling.title;
  if (paused) return t("page.game.paused");
  const toMove = session.ownSide.value === turn ? t("page.game.your-move") : t(`page.game.to-move.${turn}`);
  return (plies.at(-1) ?? start).check ? t("page.game.in-check", { Status: toMove }) : toMove;
}
