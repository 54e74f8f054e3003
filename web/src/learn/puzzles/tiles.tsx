import { CalendarCheck, History } from "lucide-preact";
import { t } from "../../i18n/i18n";
import type { Learning } from "../../wire.gen";
import { Tile } from "../home/Tile";

export function DailyTile({ learning: { daily_done: done, daily_total: total } }: { learning: Learning }) {
  return (
    <Tile href="/learn/puzzles/daily" title={t("page-puzzles.daily")} picture={CalendarCheck} share={done / total}>
      <p class="muted">{t("page-puzzles.daily.pitch")}</p>
      <p class="eyebrow">{t("page-puzzles.done", { Count: done, Total: total })}</p>
    </Tile>
  );
}

export function MistakesTile({ learning: { mistakes } }: { learning: Learning }) {
  return (
    <Tile href="/learn/puzzles/mistakes" title={t("page-puzzles.mistakes")} picture={History}>
      <p class="muted">{t("page-puzzles.mistakes.pitch")}</p>
      {mistakes > 0 && <p class="eyebrow">{t("page-puzzles.mistakes.left", { Count: mistakes })}</p>}
    </Tile>
  );
}
